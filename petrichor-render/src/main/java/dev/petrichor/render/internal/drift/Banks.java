package dev.petrichor.render.internal.drift;

import dev.petrichor.internal.Curves;
import dev.petrichor.render.internal.drift.Face.Point;
import dev.petrichor.render.internal.drift.WallRuns.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lays drifts along the feet of walls, highest to windward. The wind scours corners and posts, so those have none. */
final class Banks {
    // Where the rows of a bank lie, in shares of its width.
    private static final double[] FINE_ROWS = {0, 0.15, 0.42, 0.72, 1};
    private static final double[] COARSE_ROWS = {0, 0.55, 1};
    private static final double SHORTEST_WALL = 0.35;
    private static final double HIGHEST = 0.55;
    private static final double HIGHEST_BURIED = 0.24;
    private static final double LOWEST = 0.012;
    private static final double WIDTH_PER_HEIGHT = 4.8;
    private static final double WIDEST = 1.6;
    private static final double END_METRES = 0.9;
    private static final double JOINT = 0.06;
    // Plots space their sections differently, so their banks overlap by half the widest spacing.
    private static final double BEYOND_PLOT = 0.6;
    private static final double OVERLAP = 0.3;
    // A bank that buries a step goes this far over it, and rises above it by a third of that.
    private static final double OVER_STEP = 0.1;
    // The ground is looked for this far before a wall, which may lean or be rough.
    private static final double BEFORE = 0.08;

    /** A cut through a bank, from the wall's foot outward. One that buries a step is as high as that. */
    private record Section(Face ground, Point foot, double height, double width, boolean buries) {
        Section shrunk(double share) {
            return new Section(ground, foot, share * height, (0.5 + 0.5 * share) * width, buries && share == 1);
        }

        /** Returns one of no height, farther along the wall. */
        Section ended(double alongX, double alongZ) {
            return new Section(ground, new Point(foot.x() + alongX, foot.y(), foot.z() + alongZ), 0, width, false);
        }
    }

    /** One side of a wall. */
    private record Side(Run run, double outX, double outZ) {}

    private final Plot plot;
    private final Faces faces;
    private final DriftMeshes meshes;
    private final double[] rows;

    Banks(Plot plot, Faces faces, DriftMeshes meshes) {
        this.plot = plot;
        this.faces = faces;
        this.meshes = meshes;
        rows = plot.coarse ? COARSE_ROWS : FINE_ROWS;
    }

    void bank(Run whole) {
        double[] within = Plot.clip(whole.from(), whole.to());
        Run run = new Run(
                whole.from().toward(whole.to(), within[0]), whole.from().toward(whole.to(), within[1]), whole.top());
        double length = run.from().apart(run.to());
        if (within[0] < within[1] && length > (plot.coarse ? 3 : 1) * SHORTEST_WALL) {
            double outX = (run.to().z() - run.from().z()) / length;
            double outZ = (run.from().x() - run.to().x()) / length;
            bank(new Side(run, outX, outZ), length);
            bank(new Side(run, -outX, -outZ), length);
        }
    }

    private void bank(Side side, double length) {
        int steps = Math.max(plot.coarse ? 2 : 4, (int) Math.ceil(length / (plot.coarse ? 1.2 : 0.4)));
        List<@Nullable Section> sections = new ArrayList<>();
        for (int step = 0; step <= steps; step++) {
            // A little in from the ends, or rays would graze the corners.
            double metres = Curves.lerp(0.01, length - 0.01, step / (double) steps);
            Point wall = side.run.from().toward(side.run.to(), metres / length);
            Section section = sectionAt(side, wall, length);
            // It may have met a joint.
            sections.add(
                    section != null || step % steps == 0
                            ? section
                            : sectionAt(side, wall.toward(side.run.to(), JOINT / (length - metres)), length));
        }
        // A kerb or a curved wall goes on in another run.
        boolean before = goesOn(side, -JOINT / length, length);
        boolean after = goesOn(side, 1 + JOINT / length, length);
        taper(sections, length / steps, before, after);
        // There it dives under the next bank, or a slit would show between the two.
        double alongX = OVERLAP * (side.run.to().x() - side.run.from().x()) / length;
        double alongZ = OVERLAP * (side.run.to().z() - side.run.from().z()) / length;
        Section head = sections.get(0);
        Section tail = sections.get(steps);
        sections.add(0, before && head != null ? head.ended(-alongX, -alongZ) : null);
        sections.add(after && tail != null ? tail.ended(alongX, alongZ) : null);
        sweep(side, sections);
    }

    private void sweep(Side side, List<@Nullable Section> sections) {
        for (int step = 0; step + 1 < sections.size(); step++) {
            Section first = sections.get(step);
            Section second = sections.get(step + 1);
            if (first != null
                    && second != null
                    && Math.max(first.height, second.height) > LOWEST
                    && Plot.holds(first.foot.toward(second.foot, 0.5), BEYOND_PLOT)) {
                DriftVertex[] near = rowsOf(side, sections, step);
                DriftVertex[] far = rowsOf(side, sections, step + 1);
                for (int row = 1; row < near.length; row++) {
                    meshes.addFacingUp(first.ground, near[row - 1], near[row], far[row]);
                    meshes.addFacingUp(first.ground, near[row - 1], far[row], far[row - 1]);
                }
            }
        }
    }

    private boolean goesOn(Side side, double share, double length) {
        return sectionAt(side, side.run.from().toward(side.run.to(), share), length) != null;
    }

    private @Nullable Section sectionAt(Side side, Point wall, double length) {
        double x = wall.x() + BEFORE * side.outX;
        double z = wall.z() + BEFORE * side.outZ;
        double y = Plot.holds(wall, Plot.MARGIN)
                ? plot.groundUnder(x, side.run.top(), z, side.run.top() - wall.y() + 2 * Plot.SLACK)
                : Double.NaN;
        if (!Double.isFinite(y) || plot.reached(x, y, z) < 0.7) {
            return null;
        }
        double toWall = plot.distance(x, y + Plot.SLACK, z, -side.outX, 0, -side.outZ, 2 * BEFORE);
        Face ground = Double.isFinite(toWall) ? faces.groundAt(new Point(x, y, z)) : null;
        if (ground == null) {
            return null;
        }
        Point foot = new Point(x - toWall * side.outX, y, z - toWall * side.outZ);
        double windward = -(side.outX * plot.snow.windX + side.outZ * plot.snow.windZ) / 8;
        double depth = plot.snow.depthAt(x, z);
        double uneven = plot.unevenness(x, z, 1.7, 0.45);
        double height = uneven
                * Math.min(
                        Math.min(HIGHEST, 0.14 * length),
                        depth * (0.55 + 0.55 * Math.max(-0.3, Math.min(1, windward))));
        // A low step is buried to its top. A bank that stood higher would be open behind.
        double buried = Math.max(height, Math.min(HIGHEST_BURIED, 1.2 * depth));
        double top = wallHeight(side, foot, buried);
        height = top < buried ? top : height;
        double width = Math.min(WIDEST, WIDTH_PER_HEIGHT * Math.max(height, 0.5 * depth) * Math.sqrt(uneven));
        width = Math.min(width, 0.7 * length);
        while (width > BEFORE && !isClear(side, foot, ground, width)) {
            width *= 0.7;
        }
        return new Section(ground, foot, Math.min(height, 0.8 * width), width, top < buried && top < 0.8 * width);
    }

    /** Returns how high the wall goes without a gap, up to the height that is wanted. */
    private double wallHeight(Side side, Point foot, double wanted) {
        double x = foot.x() + BEFORE * side.outX;
        double z = foot.z() + BEFORE * side.outZ;
        double low = 0;
        double high = wanted;
        for (int i = 0; i < 6 && low < high; i++) {
            double tried = i == 0 ? high : 0.5 * (low + high);
            boolean met = Double.isFinite(plot.distance(x, foot.y() + tried, z, -side.outX, 0, -side.outZ, 2 * BEFORE));
            low = met ? tried : low;
            high = met ? high : tried;
        }
        return high;
    }

    /** Returns whether snowy ground goes on for some metres, with no wall across it. */
    private boolean isClear(Side side, Point foot, Face ground, double width) {
        for (double out = width; out > 0.3 * width; out -= 0.5 * width) {
            double x = foot.x() + out * side.outX;
            double z = foot.z() + out * side.outZ;
            double y = groundAt(ground, x, z);
            if (!Double.isFinite(y) || plot.reached(x, y, z) < 0.7) {
                return false;
            }
        }
        return true;
    }

    private double groundAt(Face ground, double x, double z) {
        return plot.groundUnder(x, ground.heightAt(x, z) + 0.1, z, 0.2);
    }

    /** Brings the height down to nothing wherever a bank ends, or would climb a step. */
    private static void taper(List<@Nullable Section> sections, double spacing, boolean before, boolean after) {
        int start = 0;
        for (int end = 0; end < sections.size(); end++) {
            Section last = sections.get(end);
            Section next = end + 1 < sections.size() ? sections.get(end + 1) : null;
            if (last != null && next != null && Math.abs(next.foot.y() - last.foot.y()) < 0.05 + 0.3 * spacing) {
                continue;
            }
            double reach = Math.min(END_METRES, 0.5 * (end - start) * spacing + 1e-6);
            for (int i = start; i <= end; i++) {
                Section full = sections.get(i);
                double fromStart = before && start == 0 && end > 0 ? reach : (i - start) * spacing;
                double fromEnd = after && end == sections.size() - 1 && start < end ? reach : (end - i) * spacing;
                double left = 1 - Curves.clamp(Math.min(fromStart, fromEnd) / reach);
                if (full != null) {
                    sections.set(i, full.shrunk(1 - left * left));
                }
            }
            start = end + 1;
        }
    }

    private DriftVertex[] rowsOf(Side side, List<@Nullable Section> sections, int step) {
        Section section = Objects.requireNonNull(sections.get(step));
        Section before = Objects.requireNonNullElse(sections.get(Math.max(0, step - 1)), section);
        Section after = Objects.requireNonNullElse(sections.get(Math.min(sections.size() - 1, step + 1)), section);
        double span = before.foot.apart(after.foot);
        double climb = before.height * after.height > 0 ? (after.height - before.height) / (span * span) : 0;
        double height = section.height + (section.buries ? OVER_STEP / 3 : 0);
        DriftVertex[] vertices = new DriftVertex[rows.length + 1];
        for (int row = 0; row < rows.length; row++) {
            double x = section.foot.x() + rows[row] * section.width * side.outX;
            double z = section.foot.z() + rows[row] * section.width * side.outZ;
            double ground = row == 0 ? Double.NaN : groundAt(section.ground, x, z);
            ground = Double.isFinite(ground) ? ground : section.ground.heightAt(x, z);
            // It is level where it meets the ground, and nearly so at the wall.
            double left = 1 - rows[row];
            double share = left * left * left * (3.4 - 2.4 * left);
            double fall = height / (section.width + 1e-6) * left * left * (10.2 - 9.6 * left);
            // Clear of a cap that runs out on the same ground, too.
            double lift = Math.max(share * height, 2 * Plot.CLEARANCE);
            vertices[row + 1] = new DriftVertex(
                    new Point(x, ground + lift, z),
                    fall * side.outX - share * climb * (after.foot.x() - before.foot.x()),
                    fall * side.outZ - share * climb * (after.foot.z() - before.foot.z()));
        }
        Point foot = section.foot;
        Point onStep = new Point(
                foot.x() - OVER_STEP * side.outX, foot.y() + section.height, foot.z() - OVER_STEP * side.outZ);
        vertices[0] = section.buries ? new DriftVertex(onStep, 0, 0) : vertices[1];
        return vertices;
    }
}
