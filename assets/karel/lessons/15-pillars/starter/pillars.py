from karel.stanfordkarel import *

# The plan is written. Fill in its parts.
def main():
    check_corner()
    while front_is_clear():
        move()
        check_corner()

# Builds a pillar if there is a foot here.
def check_corner():
    pass

# Starts and ends on the floor,
# facing east.
def build_pillar():
    pass

def turn_right():
    for i in range(3):
        turn_left()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
