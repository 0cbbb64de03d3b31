from karel.stanfordkarel import *

# Karel works from the top down.
def main():
    move()
    move()
    pick_beeper()
    move()
    # Add two commands below,
    # lined up with those above.

if __name__ == "__main__":
    run_karel_program()
