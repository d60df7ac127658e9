### The flowers, and the dots in words.

-tulip = tulip
-sunflower = sunflower
-bluebell = bluebell
-daisy = daisy
-lavender = lavender
-rose = rose
-lily = lily
-clover = clover
-lotus = lotus
-dandelion = dandelion

# $flower (Flower)
flowers-name = { $flower }
# $flower (Flower)
flowers-the = the { $flower }

# $count (Number)
flowers-green = { $count } green
# $count (Number)
flowers-orange = { $count } orange
# $count (Number)
flowers-red = { $count } red
