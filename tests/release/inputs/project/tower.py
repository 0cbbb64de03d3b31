from karel.stanfordkarel import *


def main():
    turn_left()
    for height in range(1, 4):
        print(f"floor {height}", [height] * 2)
        put_beeper()
        paint_corner(BLUE)
        move()
