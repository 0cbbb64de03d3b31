from karel.stanfordkarel import *


def main():
    while front_is_clear():
        move()
    put_beeper()
