package dev.petrichor.workshop.samples.village;

import static dev.petrichor.workshop.samples.kit.ShapeBuilder.xyz;

import dev.petrichor.workshop.samples.kit.ShapeBuilder;
import dev.petrichor.workshop.samples.kit.Surface;

/**
 * One storey of one wall, divided into equal bays. The builder's origin is at its bottom left corner, facing out along +Z.
 *
 * @param bays a letter for each bay: {@code w} window, {@code l} lit window, {@code s} lit shop window, {@code g} clear
 *     window, {@code d} door, {@code o} empty doorway, {@code .} blank
 */
record Facade(String bays, double width, double height) {
    static final double THICKNESS = 0.3;

    private record Opening(double width, double sill, double head) {
        double height() {
            return head - sill;
        }
    }

    private double bayWidth() {
        return width / bays.length();
    }

    private Opening opening(char kind) {
        return switch (kind) {
            case 'd', 'o' -> new Opening(1.15, 0, 2.15);
            case 's', 'g' -> new Opening(Math.min(1.7, bayWidth() - 0.5), 0.8, 2.2);
            default -> new Opening(Math.min(0.9, bayWidth() - 0.3), 0.9, 2.1);
        };
    }

    /** Builds the wall round its openings, in the builder's surface. */
    void wall(ShapeBuilder corner, double thickness) {
        // The ends stop 2 mm short, or they would flicker through the faces of the walls that they meet.
        double from = 0.002;
        for (int bay = 0; bay < bays.length(); bay++) {
            if (bays.charAt(bay) == '.') {
                continue;
            }
            Opening opening = opening(bays.charAt(bay));
            double left = (bay + 0.5) * bayWidth() - opening.width() / 2;
            double right = left + opening.width();
            corner.box(from, 0, -thickness, left, height, 0);
            corner.box(left, opening.head(), -thickness, right, height, 0);
            if (opening.sill() > 0) {
                corner.box(left, 0, -thickness, right, opening.sill(), 0);
            }
            from = right;
        }
        corner.box(from, 0, -thickness, width - 0.002, height, 0);
    }

    /** Fills the openings. Masonry gets stone lintels and shutters; a timber frame leaves no room for them. */
    void fit(ShapeBuilder corner, int paint, boolean framed) {
        for (int bay = 0; bay < bays.length(); bay++) {
            char kind = bays.charAt(bay);
            Opening opening = opening(kind);
            ShapeBuilder sill = corner.at((bay + 0.5) * bayWidth(), opening.sill(), 0);
            if (kind == 'd' || kind == 'o') {
                Openings.doorFrame(sill, opening.width(), opening.height());
                if (kind == 'd') {
                    Openings.door(sill.at(-opening.width() / 2, 0, -0.12), opening.width(), opening.height(), paint);
                }
            } else if (kind != '.') {
                fitWindow(sill, kind, paint, framed);
            }
        }
    }

    private void fitWindow(ShapeBuilder sill, char kind, int paint, boolean framed) {
        Opening opening = opening(kind);
        Surface pane = kind == 'w' ? Surface.DARK_PANE : kind == 'g' ? Surface.GLASS : Surface.LIT_PANE;
        Openings.window(sill, opening.width(), opening.height(), pane);
        double reach = opening.width() / 2 + 0.1;
        ShapeBuilder trim = framed ? sill.in(Surface.TIMBER, Palette.OAK) : sill.in(Surface.ROCK);
        trim.box(-reach, -0.08, -0.08, reach, 0.01, 0.09);
        trim.box(-reach, opening.height() - 0.01, -0.08, reach, opening.height() + (framed ? 0.1 : 0.2), 0.025);
        if (!framed && opening.width() < 1 && bayWidth() > 1.7) {
            Openings.shutters(sill, opening.width(), opening.height(), paint);
        }
        if (sill.chance(3) < 0.3f) {
            Plants.windowBox(sill.at(0, -0.26, 0.18), opening.width());
        }
    }

    /** Lays posts, rails and braces over the wall. */
    void frame(ShapeBuilder corner) {
        ShapeBuilder oak = corner.in(Surface.TIMBER, Palette.OAK);
        oak.box(-0.05, -0.04, -0.1, width + 0.05, 0.18, 0.055);
        oak.box(-0.04, height - 0.18, -0.1, width + 0.04, height - 0.001, 0.045);
        oak.box(0, 0.74, -0.1, width, 0.87, 0.028);
        for (int bay = 0; bay <= bays.length(); bay++) {
            double x = Math.max(0.05, Math.min(width - 0.05, bay * bayWidth()));
            oak.beam(xyz(x, 0, -0.04), xyz(x + 0.04 * (corner.chance(bay) - 0.5), height - 0.1, -0.04), 0.17, 0.15);
        }
        for (int bay = 0; bay < bays.length(); bay++) {
            double left = bay * bayWidth();
            double right = left + bayWidth();
            if (bays.charAt(bay) == '.') {
                boolean rising = 2 * bay < bays.length();
                oak.beam(xyz(rising ? left : right, 0.1, 0), xyz(rising ? right : left, height - 0.1, 0), 0.13, 0.04);
            } else {
                oak.beam(xyz(left, 0.14, 0), xyz(right, 0.78, 0), 0.1, 0.04);
                oak.beam(xyz(right, 0.14, 0), xyz(left, 0.78, 0), 0.1, 0.032);
            }
        }
    }
}
