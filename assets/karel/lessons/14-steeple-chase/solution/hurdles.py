from karel.stanfordkarel import *

def main():
    for i in range(8):
        if front_is_clear():
            move()
        else:
            jump_hurdle()

# One avenue east, over any wall.
def jump_hurdle():
    turn_left()
    while right_is_blocked():
        move()
    turn_right()
    move()
    turn_right()
    while front_is_clear():
        move()
    turn_left()

def turn_right():
    for i in range(3):
        turn_left()

if __name__ == "__main__":
    run_karel_program()
