package dev.petrichor.render.internal.drift;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers a plot's triangles of snow, by the source that each lies on. */
final class DriftMeshes {
    private static final double FINE_METRES = 0.012;
    private static final double COARSE_METRES = 0.04;

    private final Map<Integer, DriftMeshBuilder> bySource = new TreeMap<>();
    private final List<? extends DriftSource<?>> sources;

    private DriftMeshes(List<? extends DriftSource<?>> sources) {
        this.sources = sources;
    }

    /** Returns the snow of a plot, for each source that has any. It takes a while, and may run on any thread. */
    static <T> List<Map.Entry<T, DriftMesh>> of(Plot plot, List<DriftSource<T>> sources) {
        DriftMeshes meshes = new DriftMeshes(sources);
        Faces faces = new Faces(plot, sources);
        Ledges ledges = new Ledges(plot, faces);
        Caps caps = new Caps(plot, new CapShape(plot, ledges.found), meshes);
        faces.tops.forEach(caps::cover);
        ledges.bridges.forEach(caps::cover);
        WallRuns.of(faces.walls).forEach(new Banks(plot, faces, meshes)::bank);

        List<Map.Entry<T, DriftMesh>> made = new ArrayList<>();
        meshes.bySource.forEach((number, builder) -> {
            DriftSource<T> source = sources.get(number);
            DriftMesh mesh = builder.build(Faces.toPlot(plot, source), plot.coarse ? COARSE_METRES : FINE_METRES);
            if (mesh.indices.length > 0) {
                made.add(Map.entry(source.owner(), mesh));
            }
        });
        return made;
    }

    /** Adds a triangle that is wound as its face is. */
    void add(Face face, DriftVertex a, DriftVertex b, DriftVertex c) {
        bySource.computeIfAbsent(
                        face.source(),
                        number -> new DriftMeshBuilder(sources.get(number).mesh()))
                .add(face, a, b, c);
    }

    /** Adds a triangle of either winding. */
    void addFacingUp(Face face, DriftVertex a, DriftVertex b, DriftVertex c) {
        boolean alike = (Face.area(a.point(), b.point(), c.point()) > 0) == (face.area() > 0);
        add(face, a, alike ? b : c, alike ? c : b);
    }
}
