# How Italian sounds. Model-written. models/words/en/hearing.yaml explains the form.
hearing:
  vowels: aeiouàèéìòù

  edits: ["no", anzi, cioè, scusa, o meglio, volevo dire, voglio dire, intendo]

  halts: [stop, alt, fermo, ferma, fermati, basta]

  example: Dammi quello. Non toccarlo. Prendi questo, spostalo a sinistra e mettilo sopra quello.
  forbidders: [non]

  spelling:
    - "sci > ʃ / _V"
    - "sc > ʃ / _e"
    - "sc > ʃ / _i"
    - "cci > ʧ / _V"
    - "ci > ʧ / _V"
    - "cc > ʧ / _e"
    - "cc > ʧ / _i"
    - "c > ʧ / _e"
    - "c > ʧ / _è"
    - "c > ʧ / _i"
    - "c > k"
    - "gli > ʎ / _V"
    - "gl > ʎ / _i"
    - "gn > ɲ"
    - "ggi > ʤ / _V"
    - "gi > ʤ / _V"
    - "gg > ʤ / _e"
    - "gg > ʤ / _i"
    - "g > ʤ / _e"
    - "g > ʤ / _i"
    - "zz > ts"
    - "z > ts|dz"
    - "q > k"
    - "h >"
    - "à > a"
    - "è > e"
    - "é > e"
    - "ì > i"
    - "ò > o"
    - "ù > u"
