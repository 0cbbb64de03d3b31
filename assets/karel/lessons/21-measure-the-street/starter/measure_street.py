from karel.stanfordkarel import *

# This adds one to a variable:
#     corners = corners + 1
def main():
    corners = 0
    while front_is_clear():
        move()
    for i in range(corners):
        put_beeper()

if __name__ == "__main__":
    run_karel_program()
