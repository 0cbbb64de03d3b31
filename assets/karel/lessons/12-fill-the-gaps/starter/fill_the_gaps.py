from karel.stanfordkarel import *

# An if looks like this:
#     if no_beepers_present():
#         ...
def main():
    while front_is_clear():
        fill_gap()
        move()
    fill_gap()

def fill_gap():
    put_beeper()

if __name__ == "__main__":
    run_karel_program()
