package dev.petrichor.render.internal.grid;

import static dev.petrichor.render.internal.grid.GridLayout.SNOW_LINE_PERIOD;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SIDE;
import static dev.petrichor.render.internal.grid.GridLayout.WATER_SPACING;

import dev.petrichor.internal.Require;
import dev.petrichor.render.internal.glsl.TexelSink;
import dev.petrichor.surface.LatticeReader;
import dev.petrichor.weather.internal.SnowLine;
import dev.petrichor.world.WeatherWorld;

/**
 * The regional water that one view shows, in metres. All views and the world's queries share the world's nodes, so each is
 * replayed once. No call allocates.
 */
public final class WaterGrid {
    private final WeatherWorld world;
    private final LatticeReader lattice;
    private final GridNodes nodes;
    private final WaterTiles tiles;
    private final WaterPages pages = new WaterPages();
    private final WaterTilePages tilePages = new WaterTilePages();

    private int firstColumn = 1 - WATER_SIDE / 2;
    private int firstRow = 1 - WATER_SIDE / 2;
    private double top = Double.NEGATIVE_INFINITY;
    private boolean moved = true;
    private boolean high;
    private boolean hasTiles;

    public WaterGrid(WeatherWorld world) {
        this.world = world;
        lattice = new LatticeReader(world.water());
        nodes = new GridNodes(lattice);
        tiles = new WaterTiles(lattice);
    }

    /** Moves the grid by whole nodes, so that a place lies in its middle cell. The world's own viewer stays. */
    public void centreOn(double x, double z) {
        Require.place(x, z);
        int column = (int) Math.floor(x / WATER_SPACING) + 1 - WATER_SIDE / 2;
        int row = (int) Math.floor(z / WATER_SPACING) + 1 - WATER_SIDE / 2;
        if (column != firstColumn || row != firstRow) {
            firstColumn = column;
            firstRow = row;
            moved = true;
            lattice.dropIdleNodes();
        }
    }

    /**
     * Begins a frame. The water above the snow line, and that out to 4 km, are worked out only if they can be seen.
     *
     * @param newTop the greatest height in the scene
     * @param reach the greatest distance from the viewer along x or z
     * @param replays the most nodes to replay in this frame, nearest first, so that a teleport holds up no frame. The others
     *     show the water of a nearer node meanwhile. {@code Integer.MAX_VALUE} makes the frame complete.
     */
    public void setExtent(double newTop, double reach, int replays) {
        top = newTop;
        lattice.setReplaysLeft(replays);
        nodes.beginFrame(reach);
        tiles.beginFrame(replays == Integer.MAX_VALUE);
    }

    /** Returns whether no water, snow or frost lies in all that {@link #send} would send now. */
    public boolean isBare() {
        refresh();
        return nodes.isBare() && tiles.isBare();
    }

    /** Uploads the texels that have changed since the last call. */
    public void send(TexelSink atlas) {
        refresh();
        pages.send(nodes, lattice.tickPhase(), atlas);
        hasTiles = tilePages.send(tiles.slots, (long) originX(), (long) originZ(), atlas);
    }

    /** Makes the next {@link #send} upload everything, for a texture that is new. */
    public void forget() {
        pages.forget();
        tilePages.forget();
    }

    /** Returns the x of the first node. */
    public double originX() {
        return (double) firstColumn * WATER_SPACING;
    }

    public double originZ() {
        return (double) firstRow * WATER_SPACING;
    }

    public double spacing() {
        return WATER_SPACING;
    }

    /** Returns the first node's column within the period of the snow line's raggedness. */
    public int phaseX() {
        return Math.floorMod(firstColumn, SNOW_LINE_PERIOD);
    }

    public int phaseZ() {
        return Math.floorMod(firstRow, SNOW_LINE_PERIOD);
    }

    public double snowLine() {
        return world.field().snowLine();
    }

    /** Returns whether the last {@link #send} had tiles, which are finer than the grid. */
    public boolean hasTiles() {
        return hasTiles;
    }

    /** Returns whether the last {@link #send} had any deep snow, frost or ice. */
    public boolean hasWinter() {
        return pages.hasWinter() || tiles.hasWinter();
    }

    private void refresh() {
        boolean reachesSnow = top > snowLine() - SnowLine.REACH;
        if (lattice.update() || moved || reachesSnow != high) {
            moved = false;
            high = reachesSnow;
            nodes.invalidate();
            tiles.choose(firstColumn, firstRow);
        }
        // The tiles come first, since the nodes that they wait for are the nearest.
        tiles.draw(high);
        nodes.refresh(firstColumn, firstRow, high);
    }
}
