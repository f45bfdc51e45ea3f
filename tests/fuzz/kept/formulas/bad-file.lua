io.open('input')
