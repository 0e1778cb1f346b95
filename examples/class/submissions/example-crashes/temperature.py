c = int(input("Celsius? "))
print(f"{c} C is {c * 9 / 5 + 32:.1f} F.")
print("Water is " + ["ice", "liquid"][(c > 0) + (c >= 100)] + ".")
