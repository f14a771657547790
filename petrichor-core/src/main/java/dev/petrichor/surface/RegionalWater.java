package dev.petrichor.surface;

import dev.petrichor.internal.Require;
import dev.petrichor.internal.Sizes;
import dev.petrichor.surface.internal.SurfaceAccess;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.WeatherField;
import dev.petrichor.weather.internal.SnowLine;
import dev.petrichor.weather.internal.WeatherAccess;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * The water on open ground, on a lattice that is fixed in the world. Get it from {@code WeatherWorld.water()}, and use
 * it on that world's thread.
 *
 * <p>A node is stepped on ticks aligned to the clock, and only when it is asked for; one that is new or long out of
 * date replays the last half hour. So the answers do not depend on the frame rate, on the viewer or on when a client
 * joined, and a server pays only for where it looks. The grid is the window of {@link #SIDE} by {@link #SIDE} nodes
 * around the viewer.
 */
public final class RegionalWater {
    static {
        SurfaceAccess.PROVIDED.set(new SurfaceInsides());
    }

    /** The nodes along each side of the grid. */
    public static final int SIDE = Sizes.notInlined(32);

    /** The floats for each node: film, absorbed, puddle and snow. */
    public static final int CHANNELS = Sizes.notInlined(4);

    static final double SPACING = 64;

    /** The far grid has every fourth node. */
    static final int FAR_STRIDE = 4;

    private final Supplier<WeatherField> weather;
    private final DoubleSupplier clock;
    private final WaterNodes nodes = new WaterNodes();
    private final WaterNode[] grid = new WaterNode[SIDE * SIDE];
    private final WaterView view = new WaterView(nodes);

    private WeatherField field;
    private WaterRules rules;
    private long tick;
    private double phase;
    private int firstColumn = 1 - SIDE / 2;
    private int firstRow = 1 - SIDE / 2;
    private boolean gridIsCurrent;
    private boolean dry;
    private boolean bare;

    /** Follows some weather by a clock in seconds. A {@code WeatherWorld} makes its own. */
    RegionalWater(Supplier<WeatherField> weather, DoubleSupplier clock) {
        this.weather = weather;
        this.clock = clock;
        field = weather.get();
        rules = rulesOf(field);
    }

    /** Moves the grid by whole nodes, so that this place, in metres, lies in its middle cell. */
    void centreOn(double x, double z) {
        Require.place(x, z);
        int column = (int) Math.floor(x / SPACING) + 1 - SIDE / 2;
        int row = (int) Math.floor(z / SPACING) + 1 - SIDE / 2;
        if (column != firstColumn || row != firstRow) {
            outdate();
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
    void setView(double top, double reach, int replays) {
        view.set(top, reach, replays);
    }

    /** Returns whether all four stores are 0 in all that {@link WaterPages} would draw now. */
    boolean isViewBare() {
        refreshView();
        return view.isBare();
    }

    /** Returns the height of the snow line, in metres. */
    double snowLine() {
        return weather.get().climate().get(ClimateSetting.SNOW_LINE);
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
     * #sample(double, double, WaterReading)} does.
     *
     * @param out at least {@code SIDE * SIDE * CHANNELS} long
     */
    public void fill(float[] out) {
        Require.within("the length of out", out.length, SIDE * SIDE * CHANNELS, Integer.MAX_VALUE);
        refreshGrid();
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

    /** Returns whether the film is 0 all over the grid, until the next tick. Puddles and the rest outlast it. */
    public boolean isDry() {
        refreshGrid();
        return dry;
    }

    /** Returns whether all four stores are 0 all over the grid, until the next tick. */
    public boolean isBare() {
        refreshGrid();
        return bare;
    }

    /** Fills {@code out} with the water on the landscape's open ground at any place, in metres, and returns it. */
    public WaterReading sample(double x, double z, WaterReading out) {
        Require.place(x, z);
        followWeather();
        return gather(x, z, Double.NaN, out);
    }

    /**
     * Fills {@code out} with the water on open ground at a point's own height, in metres, and returns it. The snow line
     * goes by that height and not the landscape's, as it does in a picture.
     */
    public WaterReading sample(double x, double y, double z, WaterReading out) {
        Require.point(x, y, z);
        followWeather();
        return gather(x, z, SnowLine.share(field.climate(), x, y, z), out);
    }

    /** {@code high} is the share above the snow line, or NaN for each node's own. */
    private WaterReading gather(double x, double z, double high, WaterReading out) {
        int column = (int) Math.floor(x / SPACING);
        int row = (int) Math.floor(z / SPACING);
        double across = x / SPACING - column;
        double down = z / SPACING - row;
        out.clear();
        addNode(column, row, (1 - across) * (1 - down), high, out);
        addNode(column + 1, row, across * (1 - down), high, out);
        addNode(column, row + 1, (1 - across) * down, high, out);
        addNode(column + 1, row + 1, across * down, high, out);
        return out;
    }

    private void addNode(int column, int row, double share, double high, WaterReading out) {
        if (share <= 0) {
            return;
        }
        WaterNode node = nodes.anywhere(column, row, field);
        node.catchUp(tick, field, rules);
        if (Double.isNaN(high)) {
            out.add(node.before, node.after, phase, share);
        }
        if (high < 1) {
            WaterNode below = node.onSide(false, field, rules);
            out.add(below.before, below.after, phase, share * (1 - high));
        }
        if (high > 0) {
            WaterNode above = node.onSide(true, field, rules);
            out.add(above.before, above.after, phase, share * high);
        }
    }

    private void refreshGrid() {
        followWeather();
        if (gridIsCurrent) {
            return;
        }
        dry = true;
        bare = true;
        for (int i = 0; i < grid.length; i++) {
            grid[i] = nodes.near(firstColumn + i % SIDE, firstRow + i / SIDE, field);
            grid[i].catchUp(tick, field, rules);
            dry &= grid[i].before.film == 0 && grid[i].after.film == 0;
            bare &= grid[i].isBare();
        }
        gridIsCurrent = true;
    }

    void refreshView() {
        followWeather();
        view.refresh(firstColumn, firstRow, tick, field, rules);
    }

    /** Returns a node of the view as {@link WaterReading#packed} does. */
    int packed(int index, boolean high) {
        WaterNode node = view.node(index, high);
        return WaterReading.packed(node.before, node.after, phase);
    }

    private void outdate() {
        gridIsCurrent = false;
        view.outdate();
    }

    @SuppressWarnings("ReferenceEquality") // Fields are immutable, so the same one means no news.
    private void followWeather() {
        double time = clock.getAsDouble();
        WeatherField latest = weather.get();
        if (latest != field) {
            double agreed = WeatherAccess.get().agreesUntil(field, latest, time);
            field = latest;
            rules = rulesOf(field);
            nodes.forgetAfter((long) Math.max(-0x1p60, Math.ceil(agreed / rules.tick) - 1));
            outdate();
        }
        double ticks = time / rules.tick;
        long now = (long) Math.floor(ticks);
        if (now != tick) {
            outdate();
        }
        tick = now;
        phase = ticks - (double) now;
    }

    private static WaterRules rulesOf(WeatherField field) {
        return new WaterRules(field.climate(), field.climate().get(ClimateSetting.WATER_TICK));
    }
}
