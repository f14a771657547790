package dev.petrichor.surface;

import dev.petrichor.internal.Require;
import dev.petrichor.internal.Sizes;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.surface.internal.WaterTile;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.internal.SnowLine;
import dev.petrichor.weather.internal.WeatherAccess;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The water on open ground, on a lattice that is fixed in the world. Get it from {@code WeatherWorld.water()}. All its
 * methods are queries, as that class means them.
 *
 * <p>A node is stepped on ticks aligned to the clock, and only when it is asked for; one that is new or long out of
 * date replays the last half hour. So the answers do not depend on the frame rate, on the viewer or on when a client
 * joined, and a server pays only for where it looks. The grid is the window of {@link #SIDE} by {@link #SIDE} nodes
 * around the viewer. Where a small region has rained there are finer nodes too, which only the samples use.
 */
public final class RegionalWater {
    static {
        SurfaceAccess.PROVIDED.set(new SurfaceInsides());
    }

    /** The nodes along each side of the grid. */
    public static final int SIDE = Sizes.notInlined(32);

    /** The floats for each node: film, absorbed, puddle and snow. */
    public static final int CHANNELS = Sizes.notInlined(4);

    static final double SPACING = WaterLattice.COARSEST;

    /** The far grid has every fourth node. */
    static final int FAR_STRIDE = 4;

    private final Supplier<WeatherField> weather;
    private final DoubleSupplier clock;
    private final WaterLattice lattice;
    private final WaterNode[] grid = new WaterNode[SIDE * SIDE];
    private final WaterView view;
    private final WaterReading scratch = new WaterReading();

    private int gridVersion;
    private int firstColumn = 1 - SIDE / 2;
    private int firstRow = 1 - SIDE / 2;
    private boolean gridIsCurrent;
    private boolean dry;
    private boolean bare;

    // The same for the finer nodes, or null until it is asked. A small region's trail has thousands of them.
    private @Nullable Boolean dryBetween;
    private @Nullable Boolean bareBetween;

    /** Follows some weather by a clock in seconds. A {@code WeatherWorld} makes its own. */
    RegionalWater(Supplier<WeatherField> weather, DoubleSupplier clock) {
        this.weather = weather;
        this.clock = clock;
        lattice = new WaterLattice(weather.get());
        view = new WaterView(lattice);
    }

    /** Moves the grid by whole nodes, so that this place, in metres, lies in its middle cell. */
    synchronized void centreOn(double x, double z) {
        Require.place(x, z);
        int column = (int) Math.floor(x / SPACING) + 1 - SIDE / 2;
        int row = (int) Math.floor(z / SPACING) + 1 - SIDE / 2;
        if (column != firstColumn || row != firstRow) {
            gridIsCurrent = false;
            lattice.makeRoom();
        }
        firstColumn = column;
        firstRow = row;
    }

    /**
     * Says how much of the world the next picture shows, in metres. The water above the snow line, and that out to 4 km,
     * are kept for {@link WaterPages} only if they can be seen. No query depends on this.
     *
     * @param top the greatest height in the scene
     * @param reach the greatest distance from the viewer along x or z
     * @param replays the most nodes that pictures may replay until the next call, nearest first, so that a teleport
     *     holds up no frame. The others show the water of a nearer node meanwhile.
     */
    synchronized void setView(double top, double reach, int replays) {
        view.set(top, reach, replays);
    }

    /** Returns whether all four stores are 0 in all that {@link WaterPages} would draw now. */
    synchronized boolean isViewBare() {
        refreshView();
        return view.isBare();
    }

    /** Returns the height of the snow line, in metres. */
    double snowLine() {
        return WeatherAccess.get().snowLine(weather.get());
    }

    /** Returns the x of the grid's first node, in metres. */
    public double originX() {
        return firstColumn * SPACING;
    }

    /** Returns the z of the grid's first node, in metres. */
    public double originZ() {
        return firstRow * SPACING;
    }

    /** Returns the metres between nodes. */
    public double spacing() {
        return SPACING;
    }

    /**
     * Writes the grid as it is now, with each store from 0 to 1. The node at {@code (originX + i * spacing, originZ + j
     * * spacing)} starts at index {@code (j * SIDE + i) * CHANNELS}. Interpolating it bilinearly gives what {@link
     * #sample(double, double, WaterReading)} does, except around a region that is small or has a sharp edge.
     *
     * @param out at least {@code SIDE * SIDE * CHANNELS} long
     */
    public synchronized void fill(float[] out) {
        Require.within("the length of out", out.length, SIDE * SIDE * CHANNELS, Integer.MAX_VALUE);
        refreshGrid();
        double phase = lattice.phase;
        int index = 0;
        for (WaterNode node : grid) {
            WaterReading before = node.before;
            WaterReading after = node.after;
            out[index++] = (float) (before.film + (after.film - before.film) * phase);
            out[index++] = (float) (before.absorbed + (after.absorbed - before.absorbed) * phase);
            out[index++] = (float) (before.puddle + (after.puddle - before.puddle) * phase);
            out[index++] = (float) (before.snow + (after.snow - before.snow) * phase);
        }
    }

    /** Returns whether the film is 0 all over the grid's area, until the next tick. Puddles and the rest outlast it. */
    public synchronized boolean isDry() {
        refreshGrid();
        if (dry && dryBetween == null) {
            dryBetween = isEmptyBetweenNodes(true);
        }
        return dry && Boolean.TRUE.equals(dryBetween);
    }

    /** Returns whether all four stores are 0 all over the grid's area, until the next tick. */
    public synchronized boolean isBare() {
        refreshGrid();
        if (bare && bareBetween == null) {
            bareBetween = isEmptyBetweenNodes(false);
        }
        return bare && Boolean.TRUE.equals(bareBetween);
    }

    /** Fills {@code out} with the water on the landscape's open ground at any place, in metres, and returns it. */
    public synchronized WaterReading sample(double x, double z, WaterReading out) {
        Require.place(x, z);
        followWeather();
        return lattice.sample(x, z, Double.NaN, out);
    }

    /**
     * Fills {@code out} with the water on open ground at a point's own height, in metres, and returns it. The snow line
     * goes by that height and not the landscape's, as it does in a picture.
     */
    public synchronized WaterReading sample(double x, double y, double z, WaterReading out) {
        Require.point(x, y, z);
        followWeather();
        return lattice.sample(x, z, SnowLine.share(snowLine(), x, y, z), out);
    }

    /** Returns the metres between the nodes around a place. */
    synchronized int spacingAt(double x, double z) {
        followWeather();
        return lattice.spacingAt(x, z, 1);
    }

    private void refreshGrid() {
        followWeather();
        if (gridIsCurrent && gridVersion == lattice.version) {
            return;
        }
        dry = true;
        bare = true;
        for (int i = 0; i < grid.length; i++) {
            grid[i] = lattice.coarseNode(firstColumn + i % SIDE, firstRow + i / SIDE);
            grid[i].catchUp(lattice.tick, lattice.field, lattice.rules);
            dry &= grid[i].before.film == 0 && grid[i].after.film == 0;
            bare &= grid[i].isBare();
        }
        dryBetween = null;
        bareBetween = null;
        gridVersion = lattice.version;
        gridIsCurrent = true;
    }

    /** Returns whether the film, or every store, is 0 at all finer nodes in a square. It stops at the first that is not. */
    private boolean isEmptyBetweenNodes(long x, long z, int side, boolean filmOnly) {
        int part = side / WaterLattice.SPLIT;
        if (part == 0 || !lattice.hasSplitCells(x, z, side, side)) {
            return true;
        }
        for (int i = 0; i < WaterLattice.SPLIT * WaterLattice.SPLIT; i++) {
            long atX = x + (long) (i % WaterLattice.SPLIT) * part;
            long atZ = z + (long) (i / WaterLattice.SPLIT) * part;
            lattice.sampleAmidTick((double) atX, (double) atZ, scratch);
            if (!(filmOnly ? scratch.film == 0 : scratch.isEmpty()) || !isEmptyBetweenNodes(atX, atZ, part, filmOnly)) {
                return false;
            }
        }
        return true;
    }

    private boolean isEmptyBetweenNodes(boolean filmOnly) {
        for (int i = 0; i < grid.length; i++) {
            if (!isEmptyBetweenNodes(grid[i].x, grid[i].z, WaterLattice.COARSEST, filmOnly)) {
                return false;
            }
        }
        return true;
    }

    synchronized void refreshView() {
        followWeather();
        view.refresh(firstColumn, firstRow);
    }

    /** Returns a node of the view as {@link WaterReading#packed} does. */
    int packed(int index, boolean high) {
        WaterNode node = view.node(index, high);
        return WaterReading.packed(node.before, node.after, lattice.phase);
    }

    WaterTile[] tiles() {
        return view.tiles.tiles;
    }

    private void followWeather() {
        lattice.follow(weather.get(), clock.getAsDouble());
    }
}
