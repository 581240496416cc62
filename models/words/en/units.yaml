# The units that labels give measures in, by what they measure. "0.5 l" matches "500 ml" and nothing near it.
# A scene does not say what language its labels are in, so the Italian spellings stand here too.
units:
  length:
    - {size: 1, words: [mm, millimeter, millimeters, millimetre, millimetres, millimetro, millimetri]}
    - {size: 10, words: [cm, centimeter, centimeters, centimetre, centimetres, centimetro, centimetri]}
    - {size: 1000, words: [m, meter, meters, metre, metres, metro, metri]}
    - {size: 25.4, words: [inch, inches, pollice, pollici]}
    - {size: 304.8, words: [ft, foot, feet]}
  volume:
    - {size: 0.001, words: [ul, µl, microliter, microliters, microlitre, microlitres, microlitro, microlitri]}
    - {size: 1, words: [ml, mls, cc, milliliter, milliliters, millilitre, millilitres, millilitro, millilitri]}
    - {size: 10, words: [cl, centiliter, centiliters, centilitre, centilitres, centilitro, centilitri]}
    - {size: 1000, words: [l, liter, liters, litre, litres, litro, litri]}
    - {size: 3785.41, words: [gallon, gallons]}
  mass:
    - {size: 0.001, words: [mcg, µg, microgram, micrograms, microgrammo, microgrammi]}
    - {size: 1, words: [mg, milligram, milligrams, milligrammo, milligrammi]}
    - {size: 1000, words: [g, gram, grams, grammo, grammi]}
    - {size: 1000000, words: [kg, kilo, kilos, kilogram, kilograms, chilo, chili, chilogrammo, chilogrammi]}
    - {size: 28349.5, words: [oz, ounce, ounces]}
    - {size: 453592, words: [lb, lbs, pound, pounds]}
  voltage: [{size: 1, words: [v, volt, volts]}]
  current: [{size: 1, words: [amp, amps, ampere]}]
  power: [{size: 1, words: [w, watt, watts]}]
  storage: [{size: 1, words: [gb, gig, gigs, gigabyte, gigabytes, giga]}, {size: 1000, words: [tb, terabyte, terabytes]}]
  share: [{size: 1, words: [percent, percento]}]
  gauge: [{size: 1, words: [gauge]}]
  grit: [{size: 1, words: [grit]}]
