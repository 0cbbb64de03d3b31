from karel.stanfordkarel import *

def main():
    fill()

# Fills all that can be reached from here,
# and leaves Karel as it was.
def fill():
    if no_beepers_present():
        put_beeper()
        for side in range(4):
            fill_ahead()
            turn_left()

def fill_ahead():
    if front_is_clear():
        move()
        fill()
        step_back()

def step_back():
    turn_around()
    move()
    turn_around()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
