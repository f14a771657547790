package dev.petrichor.shelter;

import dev.petrichor.shelter.AtlasPage.View;

/**
 * A cascade: the shadow's own rays, one to a texel. Unlike coarser voxels it has no limit of height and puts every wet
 * edge where the volume does, so nothing shifts as the viewer comes near. Heights count from the centre's layer.
 *
 * <p>It is two squares, one above the other. In the lower, red and green are the low and high byte of the ray's stop
 * plus 32768, and blue and alpha the highest stop among the sixteen rays that a soft edge there would ask: one before it, and two after. In the upper, the four channels are
 * the stops of four rays in a row, from the one before, in a byte each: that makes a soft edge four reads, not sixteen.
 */
final class RayPage implements AtlasPage.Painter {
    // A byte counts single strides of height this far from the centre, and eights beyond.
    private static final int FINE_LAYERS = 64;
    private static final int COARSE_SHIFT = 3;
    private static final int APRON = 2;
    // Rows painted at a time, which keeps the scratch memory small.
    private static final int BAND = 16;

    private final int side;
    private final float leastSpan;
    private final int[] stops;
    private final int[] exact;
    private final Neighbourhoods squares;
    private final int[] band;

    /** Rays are skipped as needed for the page to span {@code leastSpan} world units; with 0, none are. */
    RayPage(int side, float leastSpan) {
        this.side = side;
        this.leastSpan = leastSpan;
        stops = new int[(side + 2 * APRON) * (BAND + 2 * APRON)];
        exact = new int[stops.length];
        squares = new Neighbourhoods(stops.length);
        band = new int[side * BAND];
    }

    @Override
    public Area cells() {
        return Area.square(0, 0, side);
    }

    @Override
    public View centredOn(RainShadow shadow, int x, int y, int z) {
        double needed = Math.ceil(leastSpan / shadow.map().settings().voxelSize() / side - 0.1);
        int stride = leastSpan == 0 ? 1 : (int) Math.min(1024, Math.max(4, needed));
        // The same rays are picked wherever the centre is, so that a far edge stays put when the page moves.
        int centreX = x - Math.floorMod(shadow.rayU(x, y), stride);
        return new View(shadow, centreX, y, z - Math.floorMod(shadow.rayV(z, y), stride), stride);
    }

    @Override
    public boolean serves(View view, RainShadow current, int x, int y, int z) {
        int drift = Math.max(
                Math.abs(current.rayU(x, y) - current.rayU(view.x(), view.y())),
                Math.abs(current.rayV(z, y) - current.rayV(view.z(), view.y())));
        return view.shadow().direction().equals(current.direction())
                && drift <= side / 16 * view.stride()
                && Math.abs(y - view.y()) <= FINE_LAYERS / 3 * view.stride();
    }

    @Override
    public Area cellsAltered(View view, VoxelBox changed) {
        return Area.raysThrough(changed, view.shadow())
                .moved(-rayU(view, 0), -rayV(view, 0))
                .inCellsOf(view.stride())
                .grown(APRON);
    }

    @Override
    public void paint(View view, Area cells, AtlasPage.Canvas canvas) {
        int width = cells.width();
        int span = width + 2 * APRON;
        for (int first = cells.minZ(); first < cells.endZ(); first += BAND) {
            int rows = Math.min(BAND, cells.endZ() - first);
            int count = span * (rows + 2 * APRON);
            int firstU = rayU(view, cells.minX() - APRON);
            view.shadow().copyStops(firstU, rayV(view, first - APRON), view.stride(), span, rows + 2 * APRON, stops);
            add(stops, count, -view.y());
            drawExact(span, rows);
            crop(exact, 0, span, width, rows);
            canvas.put(cells.minX(), first, width, rows, band);
            drawSoft(view.stride(), span, rows);
            crop(squares.values, APRON - 1, span, width, rows);
            canvas.put(cells.minX(), side + first, width, rows, band);
        }
    }

    private int rayU(View view, int texel) {
        return view.shadow().rayU(view.x(), view.y()) + (texel - side / 2) * view.stride();
    }

    private int rayV(View view, int texel) {
        return view.shadow().rayV(view.z(), view.y()) + (texel - side / 2) * view.stride();
    }

    // What follows is in small passes over whole bands, without branches, so that each is vectorized.
    private void drawExact(int span, int rows) {
        int count = span * (rows + 3) - 1;
        squares.load(stops, (APRON - 1) * span + APRON - 1, count);
        add(squares.values, count, 0x8000);
        clamp(squares.values, count, 0, 0xFFFF);
        System.arraycopy(squares.values, span + 1, exact, 0, span * rows);
        squares.mostOfFourByFour(span);
        int[] highest = squares.values;
        for (int i = 0; i < span * rows; i++) {
            exact[i] |= highest[i] << 16;
        }
    }

    /** Heights are rounded down, so that ground never shades itself. */
    private void drawSoft(int stride, int span, int rows) {
        int count = span * rows;
        int[] rise = squares.values;
        int[] fine = exact;
        squares.load(stops, APRON * span, count);
        if (Integer.bitCount(stride) == 1) {
            int shift = Integer.numberOfTrailingZeros(stride);
            for (int i = 0; i < count; i++) {
                rise[i] >>= shift;
            }
        } else {
            for (int i = 0; i < count; i++) {
                rise[i] = Math.floorDiv(rise[i], stride);
            }
        }
        System.arraycopy(rise, 0, fine, 0, count);
        clamp(fine, count, -FINE_LAYERS, FINE_LAYERS);
        for (int i = 0; i < count; i++) {
            rise[i] = 0x80 + fine[i] + ((rise[i] - fine[i]) >> COARSE_SHIFT);
        }
        clamp(rise, count, 0, 0xFF);
        squares.packFours();
    }

    private void crop(int[] texels, int first, int span, int width, int rows) {
        for (int row = 0; row < rows; row++) {
            System.arraycopy(texels, first + row * span, band, row * width, width);
        }
    }

    private static void add(int[] values, int count, int amount) {
        for (int i = 0; i < count; i++) {
            values[i] += amount;
        }
    }

    private static void clamp(int[] values, int count, int least, int most) {
        for (int i = 0; i < count; i++) {
            int under = values[i] - least;
            int over = most - values[i];
            values[i] += (over & (over >> 31)) - (under & (under >> 31));
        }
    }
}
