package dev.petrichor.jme;

import com.jme3.export.InputCapsule;
import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.export.OutputCapsule;
import com.jme3.material.Material;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.util.clone.Cloner;
import dev.petrichor.internal.Require;
import dev.petrichor.jme.internal.scene.SurfaceChoices;
import dev.petrichor.jme.mesh.Extrusion;
import dev.petrichor.render.internal.rope.SceneRope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * A rope, cable or string of lights, which hangs in a true catenary between two anchors and follows them. Attach it to
 * a scene that has weather, and it swings in the wind, gets wet and drips. Updating it allocates nothing.
 *
 * <pre>{@code
 * rootNode.attachChild(new Rope(Anchor.at(poleTop), Anchor.on(boat, bow), 12, 0.02f, hemp));
 * }</pre>
 *
 * <p>If the anchors are farther apart than it is long, it is stretched straight. If one is above the other, or they
 * coincide, the slack hangs doubled. A clone is a live rope, and so is one loaded from a file. An end whose holder was not
 * saved with it stays where it was.
 */
public final class Rope extends Node {
    /** What changes from frame to frame. */
    SceneRope motion = new SceneRope();

    private Anchor first;
    private Anchor second;
    private float length;
    private float halfLeanSpeed = 14;
    private List<SweptStrand> strands = new ArrayList<>();
    private Scratch scratch = new Scratch();
    private boolean onlyMeshes;

    // The ends of a loaded rope, until it is first used. While it is being read it has no parent to find holders by.
    private List<SavedAnchor> unresolved = List.of();

    /** A strand, with room for its points. */
    private static final class SweptStrand {
        final Strand strand;
        final Geometry geometry;
        final Extrusion extrusion;
        final float[] path;
        final float[] scales;

        SweptStrand(Strand strand, int points, Geometry geometry) {
            this.strand = strand;
            this.geometry = geometry;
            extrusion = new Extrusion(strand.section, strand.hold, points);
            path = new float[3 * points];
            scales = new float[points];
            for (int i = 0; i < points; i++) {
                scales[i] = strand.pattern.scaleAt(i);
            }
            // A loaded one keeps its saved mesh until it is first shaped.
            if (geometry.getMesh() == null) {
                geometry.setMesh(extrusion.mesh());
            }
        }
    }

    private static final class Scratch {
        final Vector3f start = new Vector3f();
        final Vector3f end = new Vector3f();
        final Transform place = new Transform();
    }

    /** For the engine's loader. */
    @SuppressWarnings("unused")
    private Rope() {
        first = Anchor.at(Vector3f.ZERO);
        second = first;
        onlyMeshes = true;
    }

    /** Hangs a round cord. Its length, from 0 to a billion, and its radius are in this node's own units. */
    public Rope(Anchor first, Anchor second, float length, float radius, Material material) {
        this(first, second, length);
        add(Strand.cord(radius), material);
    }

    /** Hangs a rope that shows nothing until a {@link Strand} is added. */
    public Rope(Anchor first, Anchor second, float length) {
        super("rope");
        this.first = Objects.requireNonNull(first, "first");
        this.second = Objects.requireNonNull(second, "second");
        setLength(length);
        setUserData(SurfaceChoices.SHELTERS, false);
    }

    /**
     * Draws a shape along the rope, and returns its geometry. The texture's u is the distance along the rope.
     *
     * @throws IllegalArgumentException if the strand would repeat over 10,000 times
     */
    public Geometry add(Strand strand, Material material) {
        SweptStrand swept = new SweptStrand(strand, strand.pattern.points(length), new Geometry("strand"));
        swept.geometry.setMaterial(Objects.requireNonNull(material, "material"));
        strands.add(swept);
        attachChild(swept.geometry);
        reshape();
        return swept.geometry;
    }

    /**
     * Pays rope out or takes it in, to a length from 0 to a billion in this node's own units. What repeats along it
     * keeps its number, and spreads or crowds.
     */
    public void setLength(float value) {
        length = (float) Require.within("the rope's length", value, 0, 1e9);
        setBoundRefresh();
    }

    /** Ties the ends to something else, from the next frame on. The length stays. */
    public void setAnchors(Anchor newFirst, Anchor newSecond) {
        first = Objects.requireNonNull(newFirst, "first");
        second = Objects.requireNonNull(newSecond, "second");
        unresolved = List.of();
        setBoundRefresh();
    }

    /**
     * Sets the crosswind that holds it out at about 45 degrees.
     *
     * @param metresPerSecond from 0.1 to 1000: 14 at first, 7 for bunting, 25 for cable
     */
    public void setHalfLeanSpeed(float metresPerSecond) {
        motion.curve.setHalfLeanSpeed(metresPerSecond);
        halfLeanSpeed = metresPerSecond;
    }

    /** Stores and returns the world point at a share of the length, from 0 to 1, as it was last swept. */
    public Vector3f pointAt(float share, Vector3f store) {
        float[] point = motion.pointAt((float) Require.within("the share of the rope", share, 0, 1));
        return store.set(point[0], point[1], point[2]);
    }

    /** Stores and returns the world point at which it hangs lowest, and from which it drips. */
    public Vector3f lowestPoint(Vector3f store) {
        return pointAt((float) motion.curve.lowestShare(), store);
    }

    /** A rope from a file of version 0.1 is only its meshes, and does not know where it hangs. */
    boolean isLive() {
        return !onlyMeshes || !strands.isEmpty();
    }

    @Override
    public void updateLogicalState(float seconds) {
        super.updateLogicalState(seconds);
        motion.advance(seconds);
        setBoundRefresh();
    }

    /** The rope is shaped here, after every control has run, so that its ends never lag behind their anchors. */
    @Override
    public void updateGeometricState() {
        if (refreshFlags != 0) {
            reshape();
        }
        super.updateGeometricState();
    }

    private void findHolders(Spatial from) {
        if (!unresolved.isEmpty()) {
            first = unresolved.get(0).findFrom(from);
            second = unresolved.get(1).findFrom(from);
            unresolved = List.of();
        }
    }

    private void reshape() {
        findHolders(this);
        Transform place = scratch.place.set(getWorldTransform());
        Vector3f scale = place.getScale();
        float size = (Math.abs(scale.x) + Math.abs(scale.y) + Math.abs(scale.z)) / 3;
        Vector3f start = first.inWorld(this, scratch.start);
        Vector3f end = second.inWorld(this, scratch.end);
        // A game whose physics has blown up has trouble enough without an exception from its ropes.
        if (!canReach(start)
                || !canReach(end)
                || !canReach(place.getTranslation())
                || !Float.isFinite(size + place.getRotation().norm())
                || scale.x * scale.y * scale.z == 0) {
            return;
        }
        motion.hang(length * size, start.x, start.y, start.z, end.x, end.y, end.z);
        // Transform.transformInverseVector would allocate.
        place.getRotation().normalizeLocal().inverseLocal();
        for (int i = 0; i < strands.size(); i++) {
            draw(strands.get(i), place);
        }
    }

    private boolean canReach(Vector3f point) {
        return motion.canReach(point.x, point.y, point.z);
    }

    private void draw(SweptStrand swept, Transform inverse) {
        int points = swept.scales.length;
        for (int i = 0; i < points; i++) {
            Vector3f point = pointAt(Math.min(1, swept.strand.pattern.shareAt(i, points)), scratch.start);
            inverse.getRotation()
                    .multLocal(point.subtractLocal(inverse.getTranslation()))
                    .divideLocal(inverse.getScale());
            swept.path[3 * i] = point.x;
            swept.path[3 * i + 1] = point.y;
            swept.path[3 * i + 2] = point.z;
        }
        swept.extrusion.sweep(swept.path, swept.scales, points);
        if (!swept.extrusion.mesh().equals(swept.geometry.getMesh())) {
            swept.geometry.setMesh(swept.extrusion.mesh());
        }
        swept.geometry.updateModelBound();
    }

    @Override
    public void cloneFields(Cloner cloner, Object original) {
        super.cloneFields(cloner, original);
        findHolders((Spatial) original);
        first = first.cloned(cloner);
        second = second.cloned(cloner);
        scratch = new Scratch();
        motion = new SceneRope();
        motion.curve.setHalfLeanSpeed(halfLeanSpeed);
        List<SweptStrand> originals = strands;
        strands = new ArrayList<>();
        for (SweptStrand swept : originals) {
            strands.add(new SweptStrand(swept.strand, swept.scales.length, cloner.clone(swept.geometry)));
        }
    }

    @Override
    public void write(JmeExporter exporter) throws IOException {
        super.write(exporter);
        if (!isLive()) {
            return;
        }
        findHolders(this);
        OutputCapsule out = exporter.getCapsule(this);
        SavedAnchor.of(first, this).write(out, "first");
        SavedAnchor.of(second, this).write(out, "second");
        out.write(length, "length", 0);
        out.write(halfLeanSpeed, "halfLeanSpeed", 0);
        out.write(strands.size(), "strands", -1);
        for (int i = 0; i < strands.size(); i++) {
            strands.get(i).strand.write(out, "strand" + i);
            out.write(strands.get(i).scales.length, "strand" + i + "Points", 0);
            out.write(strands.get(i).geometry, "strand" + i + "Geometry", null);
        }
    }

    @Override
    public void read(JmeImporter importer) throws IOException {
        super.read(importer);
        InputCapsule in = importer.getCapsule(this);
        int count = in.readInt("strands", -1);
        onlyMeshes = count < 0;
        if (onlyMeshes) {
            return;
        }
        try {
            unresolved = List.of(SavedAnchor.read(in, "first"), SavedAnchor.read(in, "second"));
            setLength(in.readFloat("length", 0));
            setHalfLeanSpeed(in.readFloat("halfLeanSpeed", halfLeanSpeed));
            for (int i = 0; i < count; i++) {
                Strand strand = Strand.read(in, "strand" + i);
                int points = in.readInt("strand" + i + "Points", 0);
                if (!strand.pattern.fits(points)
                        || !(in.readSavable("strand" + i + "Geometry", null) instanceof Geometry geometry)) {
                    throw new IOException("strand " + i + " of the rope \"" + getName() + "\" is damaged");
                }
                strands.add(new SweptStrand(strand, points, geometry));
            }
        } catch (IllegalArgumentException e) {
            throw new IOException("the rope \"" + getName() + "\" is damaged: " + e.getMessage(), e);
        }
    }
}
