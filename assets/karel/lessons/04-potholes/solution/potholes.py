from karel.stanfordkarel import *

def main():
    move()
    fill_pothole()
    move()
    move()
    fill_pothole()
    move()
    move()
    move()
    fill_pothole()
    move()

# Starts and ends above a hole, facing east.
def fill_pothole():
    turn_right()
    move()
    put_beeper()
    turn_left()
    turn_left()
    move()
    turn_right()

def turn_right():
    turn_left()
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
