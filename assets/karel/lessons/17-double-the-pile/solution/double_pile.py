from karel.stanfordkarel import *

def main():
    move()
    double_onto_spare()
    step_back()
    carry_pile_forward()

# Two on the corner behind for each one here.
def double_onto_spare():
    while beepers_present():
        pick_beeper()
        step_back()
        put_beeper()
        put_beeper()
        move()

def carry_pile_forward():
    while beepers_present():
        pick_beeper()
        move()
        put_beeper()
        step_back()

# One corner backward, facing the
# same way.
def step_back():
    turn_around()
    move()
    turn_around()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
