from karel.stanfordkarel import *

# An if with an else looks like this:
#     if beepers_present():
#         ...
#     else:
#         ...
def main():
    paint_corner(GREEN)
    move()
    paint_corner(RED)

if __name__ == "__main__":
    run_karel_program()
