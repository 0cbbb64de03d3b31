from karel.stanfordkarel import *

def main():
    for i in range(8):
        # Move, or jump if a hurdle is next.
        move()

# One avenue east, over a wall of any height.
def jump_hurdle():
    pass

def turn_right():
    for i in range(3):
        turn_left()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
