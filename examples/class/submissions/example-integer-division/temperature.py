c = int(input("Celsius? "))
print(f"{c} C is {c * 9 // 5 + 32:.1f} F.")
print("Water is ice." if c <= 0 else "Water is liquid." if c < 100 else "Water is steam.")
