from karel.stanfordkarel import *

def main():
    sweep_street()
    while front_is_clear():
        move()
        turn_right()
        sweep_street()

# Starts at the west end, facing east.
# Ends there again, facing north.
def sweep_street():
    tidy()
    while front_is_clear():
        move()
        tidy()
    turn_around()
    while front_is_clear():
        move()
    turn_right()

def tidy():
    if beepers_present():
        pick_beeper()

def turn_right():
    for i in range(3):
        turn_left()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
