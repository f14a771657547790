package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/** A house, described a step at a time. The builder's origin is at the front's bottom left corner, facing the street. */
public final class House {
    /** Floors lie this far above the street. */
    static final double FLOOR = 0.2;

    static final double STOREY = 2.7;

    /** How far each framed storey juts out over the one below. */
    private static final double JETTY = 0.32;

    private final double width;
    private final double depth;
    private final String[] storeys;
    private Surface base = Surface.STONE;
    private Surface upper = Surface.PLASTER;
    private int wash = Palette.CREAM;
    private int paint = Palette.GREEN;
    private int tiles = Palette.CLAY;
    private boolean framed;
    private boolean gableToStreet;

    /** Takes the bays of the front for each storey from the ground up, in the letters of {@link Facade}. */
    public House(double width, double depth, String... storeys) {
        this.width = width;
        this.depth = depth;
        this.storeys = storeys.clone();
    }

    public House walls(Surface groundFloor, Surface above) {
        base = groundFloor;
        upper = above;
        return this;
    }

    public House colours(int plaster, int woodwork, int roof) {
        wash = plaster;
        paint = woodwork;
        tiles = roof;
        return this;
    }

    public House timberFramed() {
        framed = true;
        return this;
    }

    public House gableToStreet() {
        gableToStreet = true;
        return this;
    }

    public void build(ShapeBuilder corner) {
        corner.in(Surface.STONE).shaded(0.75).box(-0.05, -0.1, -depth - 0.05, width + 0.05, FLOOR, 0.05);
        double jut = 0;
        for (int level = 0; level < storeys.length; level++) {
            if (framed && level > 0) {
                jut += JETTY;
                joists(corner.at(0, FLOOR + level * STOREY, jut));
            }
            storey(corner.at(0, FLOOR + level * STOREY, jut), level, depth + jut);
        }
        roof(made(corner.at(0, FLOOR + storeys.length * STOREY, jut), upper), depth + jut);
    }

    private void storey(ShapeBuilder corner, int level, double deep) {
        ShapeBuilder builder = made(corner, level == 0 ? base : upper);
        boolean timber = framed && level > 0;
        String side = level == 0 ? "." : corner.chance(1) < 0.4f ? "l..." : "w...";
        face(builder, new Facade(storeys[level], width, STOREY), timber);
        face(builder.at(width, 0, 0).turned(90), new Facade(side, deep, STOREY), timber);
        face(builder.at(width, 0, -deep).turned(180), new Facade(level == 0 ? "." : ".w.", width, STOREY), false);
        String mirrored = new StringBuilder(side).reverse().toString();
        face(builder.at(0, 0, -deep).turned(270), new Facade(mirrored, deep, STOREY), timber);
        if (!framed && level > 0) {
            corner.in(Surface.ROCK).box(-0.04, -0.08, -deep - 0.04, width + 0.04, 0.06, 0.05);
        }
    }

    private void face(ShapeBuilder corner, Facade facade, boolean timber) {
        facade.wall(corner, Facade.THICKNESS);
        facade.fit(corner, paint, timber);
        if (timber) {
            facade.frame(corner);
        }
    }

    private void joists(ShapeBuilder edge) {
        ShapeBuilder oak = edge.in(Surface.TIMBER, Palette.OAK);
        oak.panel(xyz(0, -0.01, -JETTY - 0.1), xyz(width, 0, 0), xyz(0, 0, JETTY + 0.1));
        for (double x = 0.05; x < width - 0.1; x += 0.55) {
            oak.box(x, -0.19, -JETTY - 0.05, x + 0.13, -0.02, 0.03);
        }
    }

    private void roof(ShapeBuilder corner, double deep) {
        Roof roof = gableToStreet ? new Roof(width, deep, 52, tiles) : new Roof(deep, width, 44, tiles);
        ShapeBuilder gable = gableToStreet ? corner : corner.at(width, 0, 0).turned(90);
        roof.build(gable, framed);
        double along = corner.chance(2) < 0.5f ? 1.1 : roof.length() - 1.1;
        Roof.chimney(gable.at(roof.span() / 2 - 0.8, roof.rise() - 1.6, -along), 2.5);
        if (!gableToStreet) {
            int dormers = (int) (width / 3.2);
            for (int dormer = 0; dormer < dormers; dormer++) {
                dormer(corner.at(width * (dormer + 0.5) / dormers - 0.65, 0.4, -0.4));
            }
        }
    }

    private void dormer(ShapeBuilder corner) {
        corner.box(0, 0, -1.4, 1.3, 1.3, 0);
        Surface pane = corner.chance(0) < 0.35f ? Surface.LIT_PANE : Surface.DARK_PANE;
        Openings.window(corner.at(0.65, 0.35, 0.125), 0.8, 0.85, pane);
        ShapeBuilder head = corner.at(0, 1.3, 0);
        head.polygon(xyz(0, 0, 0), xyz(1.3, 0, 0), xyz(0.65, 0.65, 0));
        ShapeBuilder left = head.at(0.65, 0.65, 0).turned(-90).pitched(-45);
        ShapeBuilder right = head.at(0.65, 0.65, 0).turned(90).pitched(-45);
        left.in(Surface.TILES, tiles).box(-2.2, -1.2, 0, 0.25, 0.08, 0.08);
        right.in(Surface.TILES, tiles).box(-0.252, -1.2, 0, 2.2, 0, 0.08);
    }

    private ShapeBuilder made(ShapeBuilder builder, Surface surface) {
        return surface == Surface.PLASTER ? builder.in(surface, wash) : builder.in(surface);
    }
}
