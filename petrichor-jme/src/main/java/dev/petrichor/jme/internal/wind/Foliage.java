package dev.petrichor.jme.internal.wind;

import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.instancing.InstancedGeometry;
import dev.petrichor.jme.internal.scene.WeakQueue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The plants of a viewport's scenes. Each is rigged when it is first met, and forgotten when it leaves. */
public final class Foliage {
    private static final Logger LOG = Logger.getLogger(Foliage.class.getName());
    // Plants out of view are looked at in turn, to learn that they have gone, moved or grown.
    private static final int CHECKS_PER_FRAME = 16;

    final Moment now = new Moment();

    private final List<Spatial> scenes;
    private final PlantChoices choices;
    private final Air air;
    private final Rigger rigger = new Rigger();
    private final PaddedBounds bounds = new PaddedBounds();
    private final IdentityHashMap<Geometry, SwayingPart> ofGeometry = new IdentityHashMap<>();
    private final List<SwayingPart> parts = new ArrayList<>();
    private final List<Geometry> newcomers = new ArrayList<>();
    private final WeakQueue<Geometry> hidden = new WeakQueue<>();
    private final Set<Geometry> refused = Collections.newSetFromMap(new WeakHashMap<>());
    private final Groves groves;
    private final List<SwayingPart> unfit = new ArrayList<>();
    private final Predicate<SwayingPart> fit = this::isFit;
    private int nextChecked;
    private boolean settleNext;
    private boolean shown;

    /** The lists are live. */
    public Foliage(List<Spatial> scenes, List<Camera> cameras, PlantChoices choices, Air air) {
        groves = new Groves(cameras);
        this.scenes = scenes;
        this.choices = choices;
        this.air = air;
    }

    /** Takes note of any geometry, again and again. Not while a frame is being drawn. */
    public void meet(Geometry geometry) {
        if (geometry.isGrouped()) {
            return;
        }
        SwayingPart known = ofGeometry.get(geometry);
        Species species = speciesOf(geometry);
        if (known != null && known.stand.species.equals(species) && known.isCurrent()) {
            return;
        }
        if (species != null && isIn(scenes, geometry)) {
            try {
                plant(geometry, species, known != null);
            } catch (IllegalArgumentException e) {
                refused.add(geometry);
                LOG.log(Level.WARNING, "{0} stays still: {1}", new Object[] {geometry.getName(), e.getMessage()});
            }
        }
        if (known != null && known.grove != null) {
            forget(known);
        }
    }

    /** Has the next frame show every plant as if it had long been there. */
    public void settle() {
        settleNext = true;
    }

    /** Readies the plants for a frame that comes some seconds of the game after the last. */
    public void beginFrame(float seconds, Vector3f viewer) {
        bounds.restore();
        shown = true;
        now.frame++;
        now.seconds += seconds;
        now.viewer.set(viewer);
        now.settled = settleNext || !hidden.isEmpty();
        settleNext = false;
        if (!hidden.isEmpty()) {
            hidden.drain().stream().filter(geometry -> isIn(scenes, geometry)).forEach(this::meet);
        }
        rigger.tidy();
        // A mesh that was swapped, as for a level of detail, must not be drawn at rest for one frame.
        groves.findUnfit(fit, unfit);
        while (!unfit.isEmpty()) {
            check(unfit.remove(unfit.size() - 1));
        }
        for (int i = Math.min(CHECKS_PER_FRAME, parts.size()); i > 0 && !parts.isEmpty(); i--) {
            // Downward, so that the last part, which fills the place of a forgotten one, has been seen already.
            nextChecked = (nextChecked > 0 && nextChecked <= parts.size() ? nextChecked : parts.size()) - 1;
            check(parts.get(nextChecked));
        }
        while (!newcomers.isEmpty()) {
            meet(newcomers.remove(newcomers.size() - 1));
        }
        groves.pad(bounds);
    }

    private boolean isFit(SwayingPart part) {
        // The game may have freed a buffer that has left the scene, and to read that would crash the JVM.
        if (part.rigged.awaitsLook(now) && part.isCurrent() && isIn(scenes, part.geometry)) {
            part.rigged.lookForRewrites(now);
        }
        return part.isCurrent() && !part.geometry.isGrouped();
    }

    private void check(SwayingPart part) {
        Groves.Grove grove = part.grove;
        if (grove == null) {
            return;
        }
        if (part.geometry.isGrouped() || !isIn(scenes, part.geometry)) {
            forget(part);
        } else if (!part.isCurrent()) {
            meet(part.geometry);
        } else if (grove.isInPlace()) {
            grove.reach(part.reach());
        } else {
            groves.remove(grove);
            part.grove = groves.add(part);
        }
    }

    private void forget(SwayingPart part) {
        if (part.grove != null) {
            groves.remove(part.grove);
            part.grove = null;
        }
        SwayingPart last = parts.remove(parts.size() - 1);
        if (!last.equals(part)) {
            last.number = part.number;
            parts.set(last.number, last);
        }
        ofGeometry.remove(part.geometry);
        part.shares.dispose();
    }

    public void endFrame() {
        bounds.restore();
    }

    public boolean isShown() {
        return shown;
    }

    /** Keeps every plant still until the next frame begins, and holds it weakly, since that frame may never come. */
    public void hide() {
        shown = false;
        bounds.restore();
        for (SwayingPart part : parts) {
            hidden.add(part.geometry);
            part.shares.dispose();
        }
        parts.clear();
        groves.clear();
        ofGeometry.clear();
        newcomers.clear();
    }

    /** Frees the GPU's copies of the rigs. */
    public void dispose() {
        hide();
        rigger.dispose();
    }

    /** Returns what a draw needs, or null. A plant that is drawn before the survey has met it is rigged next frame. */
    @Nullable
    SwayingPart partOf(Geometry geometry) {
        if (!shown) {
            return null;
        }
        SwayingPart part = ofGeometry.get(geometry);
        if (part != null && part.isCurrent()) {
            return part;
        }
        if (speciesOf(geometry) != null && isIn(scenes, geometry)) {
            newcomers.add(geometry);
        }
        return null;
    }

    private @Nullable Species speciesOf(Geometry geometry) {
        Species species = choices.speciesOf(Family.spokesman(geometry));
        boolean riggable = species != null && Family.hasTriangles(geometry) && !Family.isShrunkAway(geometry);
        return riggable && !refused.contains(geometry) ? species : null;
    }

    private void plant(Geometry geometry, Species species, boolean wasSwaying) {
        Geometry spokesman = Family.spokesman(geometry);
        Family family = Family.of(spokesman, species, choices);
        List<RiggedMesh> meshes = rigger.rig(family.plant(), family.members(), species);
        float tall = meshes.get(0).tallest / air.unitsPerMetre;
        boolean goesOn = wasSwaying || family.members().stream().anyMatch(ofGeometry::containsKey);
        if (geometry instanceof InstancedGeometry) {
            RiggedMesh rigged = meshes.get(family.members().indexOf(spokesman));
            add(new SwayingPart(geometry, rigged, standOfInstances(geometry, species, tall)), goesOn);
            return;
        }
        Stand stand = new Stand(
                family.plant(), species, tall * Math.abs(family.plant().getWorldScale().y));
        for (int i = 0; i < meshes.size(); i++) {
            add(new SwayingPart(family.members().get(i), meshes.get(i), stand), goesOn);
        }
    }

    /** Instanced trunks and their instanced leaves are separate draws, and must keep time. */
    private Stand standOfInstances(Geometry instances, Species species, float tall) {
        Spatial holder = instances.getParent() == null ? instances : instances.getParent();
        return parts.stream()
                .map(part -> part.stand)
                .filter(stand ->
                        stand.holder.equals(holder) && stand.species.equals(species) && stand.metresTall == tall)
                .findFirst()
                .orElseGet(() -> new Stand(holder, species, tall));
    }

    /** A new plant eases into the wind. One that is only rigged afresh goes on, and must not spring upright. */
    private void add(SwayingPart part, boolean goesOn) {
        if (goesOn) {
            part.shares.skipEasingIn();
        }
        SwayingPart replaced = ofGeometry.get(part.geometry);
        if (replaced != null) {
            forget(replaced);
        }
        ofGeometry.put(part.geometry, part);
        part.grove = groves.add(part);
        part.number = parts.size();
        parts.add(part);
    }

    /** Returns whether a spatial is under one of some scenes, which may be branches of a larger graph. */
    public static boolean isIn(List<Spatial> scenes, Spatial spatial) {
        for (Spatial at = spatial; at != null; at = at.getParent()) {
            if (scenes.contains(at)) {
                return true;
            }
        }
        return false;
    }
}
