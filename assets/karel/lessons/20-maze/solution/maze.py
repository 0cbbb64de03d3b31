from karel.stanfordkarel import *

def main():
    while no_beepers_present():
        follow_right_wall()
    pick_beeper()

# Takes the rightmost way that is open.
def follow_right_wall():
    turn_right()
    while front_is_blocked():
        turn_left()
    move()

def turn_right():
    for i in range(3):
        turn_left()

if __name__ == "__main__":
    run_karel_program()
