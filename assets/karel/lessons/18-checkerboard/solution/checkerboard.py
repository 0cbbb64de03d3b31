from karel.stanfordkarel import *

def main():
    put_beeper()
    lay_street()
    while front_is_clear():
        step_and_lay()
        turn_right()
        lay_street()

# Starts at the west end, facing east.
# Ends there again, facing north.
def lay_street():
    while front_is_clear():
        step_and_lay()
    turn_around()
    while front_is_clear():
        move()
    turn_right()

# The next corner is the opposite of this.
def step_and_lay():
    if beepers_present():
        move()
    else:
        move()
        put_beeper()

def turn_right():
    for i in range(3):
        turn_left()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
