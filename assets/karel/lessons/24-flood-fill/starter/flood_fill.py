from karel.stanfordkarel import *

def main():
    fill()

# Fills all that can be reached from here,
# and leaves Karel as it was.
def fill():
    put_beeper()

def step_back():
    turn_around()
    move()
    turn_around()

def turn_right():
    for i in range(3):
        turn_left()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
