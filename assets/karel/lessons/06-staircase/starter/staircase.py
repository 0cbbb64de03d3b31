from karel.stanfordkarel import *

def main():
    # Do this five times, with a for loop.
    climb_step()

# Starts and ends facing east.
def climb_step():
    turn_left()
    move()

def turn_right():
    turn_left()
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
