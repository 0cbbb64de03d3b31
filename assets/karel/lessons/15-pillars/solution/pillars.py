from karel.stanfordkarel import *

def main():
    check_corner()
    while front_is_clear():
        move()
        check_corner()

# Builds a pillar if there is a foot here.
def check_corner():
    if beepers_present():
        build_pillar()

# Starts and ends on the floor,
# facing east.
def build_pillar():
    turn_left()
    while front_is_clear():
        move()
        put_beeper()
    come_down()

def come_down():
    turn_around()
    while front_is_clear():
        move()
    turn_left()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
