from karel.stanfordkarel import *

def main():
    fetch()
    put_beeper()

# Ends on the corner where it began, with
# the beeper, facing the other way.
def fetch():
    if beepers_present():
        pick_beeper()
        turn_around()
    else:
        # One corner nearer. Then what?
        move()

def turn_right():
    for i in range(3):
        turn_left()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
