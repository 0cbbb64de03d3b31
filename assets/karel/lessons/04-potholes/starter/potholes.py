from karel.stanfordkarel import *

def main():
    move()
    fill_pothole()
    # Two more holes to go.

# Starts and ends above a hole,
# facing east.
def fill_pothole():
    turn_right()
    move()
    # Fill it, and climb out.

def turn_right():
    turn_left()
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
