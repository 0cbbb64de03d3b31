from karel.stanfordkarel import *

def main():
    move()
    turn_left()
    move()
    turn_right()
    move()
    move()
    put_beeper()
    turn_right()

def turn_right():
    turn_left()
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
