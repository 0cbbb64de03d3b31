from karel.stanfordkarel import *

def main():
    move()
    move()
    turn_left()
    move()
    move()
    move()
    pick_beeper()
    turn_left()
    move()
    move()

if __name__ == "__main__":
    run_karel_program()
