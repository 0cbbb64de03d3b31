from karel.stanfordkarel import *

def main():
    for i in range(8):
        # Move, or jump a hurdle.
        move()

# One avenue east, over any wall.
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
