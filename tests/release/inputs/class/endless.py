from karel.stanfordkarel import *


def main():
    while True:
        turn_left()
