from karel.stanfordkarel import *

# Karel does these commands from the top down.
def main():
    move()
    move()
    pick_beeper()
    move()
    # Add your two commands below, each on
    # a line of its own, indented like this.

if __name__ == "__main__":
    run_karel_program()
