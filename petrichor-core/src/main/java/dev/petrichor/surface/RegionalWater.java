package dev.petrichor.surface;

import dev.petrichor.internal.Require;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.internal.SnowLine;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The water on open ground, on a lattice that is fixed in the world. Get it from {@code WeatherWorld.water()}. All its
 * methods are queries, as that class means them.
 *
 * <p>A node is stepped on ticks aligned to the clock, and only when it is asked for; one that is new or long out of
 * date replays the last half hour. So the answers do not depend on the frame rate, on the viewer or on when a client
 * joined, and a server pays only for where it looks. The grid is the window of 32 by 32 nodes
 * around the viewer. Where a small region has rained there are finer nodes too, which only the samples use.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag "hidden".
public final class RegionalWater {
    /** The nodes along each side of the grid. */
    private static final int SIDE = 32;

    /** The floats for each node: film, absorbed, puddle and snow. */
    private static final int CHANNELS = 4;

    private static final double SPACING = WaterLattice.COARSEST;

    final WaterLattice lattice;

    private final Supplier<WeatherField> weather;
    private final DoubleSupplier clock;
    private final WaterNode[] grid = new WaterNode[SIDE * SIDE];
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

    /**
     * Follows some weather by a clock in seconds. A {@code WeatherWorld} makes its own.
     * @hidden
     */
    public RegionalWater(Supplier<WeatherField> weather, DoubleSupplier clock) {
        this.weather = weather;
        this.clock = clock;
        lattice = new WaterLattice(weather.get());
    }

    /**
     * Moves the grid by whole nodes, so that a place lies in its middle cell. {@code WeatherWorld.setViewer} does this.
     * @hidden
     */
    public synchronized void centreOn(double x, double z) {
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
     * * spacing)} starts at index {@code (j * 32 + i) * 4}, with film, absorbed, puddle and snow.
     * Interpolating it bilinearly gives what {@link
     * #sample(double, double, WaterReading)} does, except around a region that is small or has a sharp edge.
     *
     * @param out at least 4096 long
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
        return lattice.sample(x, z, SnowLine.share(lattice.field.snowLine(), x, y, z), out);
    }

    /**
     * Returns the metres between the nodes around a place: 64, 16, 4 or 1.
     * @hidden
     */
    public synchronized int spacingAt(double x, double z) {
        Require.place(x, z);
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
            grid[i] = lattice.keptNode(
                    (long) (firstColumn + i % SIDE) * WaterLattice.COARSEST,
                    (long) (firstRow + i / SIDE) * WaterLattice.COARSEST);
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

    void followWeather() {
        lattice.follow(weather.get(), clock.getAsDouble());
    }
}
