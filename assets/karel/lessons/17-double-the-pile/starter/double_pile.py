from karel.stanfordkarel import *

def main():
    move()
    # Double the pile here.
    step_back()

# One corner backward, facing the
# same way.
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
