from karel.stanfordkarel import *


def main():
    move()
    move()
    put_beeper()
