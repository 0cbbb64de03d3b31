from karel.stanfordkarel import *

def main():
    sweep_street()
    # Then every street above it.

# Starts at the west end, facing east.
# Ends there again, facing north.
def sweep_street():
    pass

def turn_right():
    for i in range(3):
        turn_left()

def turn_around():
    turn_left()
    turn_left()

if __name__ == "__main__":
    run_karel_program()
