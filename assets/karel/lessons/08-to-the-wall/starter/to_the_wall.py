from karel.stanfordkarel import *

# A while loop looks like this:
#     while front_is_clear():
#         ...
def main():
    for i in range(5):
        move()
    put_beeper()

if __name__ == "__main__":
    run_karel_program()
