from karel.stanfordkarel import *


def main():
    move
    turn_left()
