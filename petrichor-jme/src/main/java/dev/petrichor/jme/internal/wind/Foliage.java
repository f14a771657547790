package dev.petrichor.jme.internal.wind;

import com.jme3.renderer.Camera;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import com.jme3.scene.VertexBuffer;
import com.jme3.scene.instancing.InstancedGeometry;
import dev.petrichor.jme.internal.device.GpuCopies;
import dev.petrichor.jme.internal.scene.PlantChoices;
import dev.petrichor.jme.internal.scene.SceneWalk;
import dev.petrichor.jme.internal.scene.SwaySettings;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.plant.RigCache;
import dev.petrichor.render.internal.plant.RiggedMesh;
import dev.petrichor.render.internal.plant.SwayFrame;
import dev.petrichor.render.internal.scene.SceneWind;
import dev.petrichor.render.internal.scene.WeakQueue;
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

    final SwayFrame now;

    private final List<Spatial> scenes;
    private final PlantChoices choices;
    private final SceneWind wind;
    private final RigCache<VertexBuffer> rigs = new RigCache<>(SwayingPart::rigBuffer, GpuCopies::free);
    private final PaddedBounds bounds = new PaddedBounds();
    private final IdentityHashMap<Geometry, SwayingPart> ofGeometry = new IdentityHashMap<>();
    private final List<SwayingPart> parts = new ArrayList<>();
    private final List<Geometry> unrigged = new ArrayList<>();
    private final WeakQueue<Geometry> hidden = new WeakQueue<>();
    private final WeakQueue<Spatial> marked = new WeakQueue<>();
    private final Set<Geometry> refused = Collections.newSetFromMap(new WeakHashMap<>());
    private final CullTree cullTree;
    private final List<SwayingPart> outdated = new ArrayList<>();
    private final Predicate<SwayingPart> current = this::isUpToDate;
    private int nextChecked;
    private boolean settleNext;
    private boolean shown;

    /** The lists are live. */
    public Foliage(List<Spatial> scenes, List<Camera> cameras, PlantChoices choices, SceneWind wind, Viewer viewer) {
        cullTree = new CullTree(cameras);
        this.scenes = scenes;
        this.choices = choices;
        this.wind = wind;
        now = new SwayFrame(wind, viewer);
    }

    /** Takes note of any geometry, again and again. Not while a frame is being drawn. */
    public void meet(Geometry geometry) {
        if (geometry.isGrouped()) {
            return;
        }
        SwayingPart known = ofGeometry.get(geometry);
        SwaySettings settings = settingsOf(geometry);
        if (known != null && known.group.settings().equals(settings) && known.isCurrent()) {
            return;
        }
        if (settings != null && SceneWalk.isIn(scenes, geometry)) {
            try {
                plant(geometry, settings, known != null);
            } catch (IllegalArgumentException e) {
                refused.add(geometry);
                LOG.log(Level.WARNING, "{0} stays still: {1}", new Object[] {geometry.getName(), e.getMessage()});
            }
        }
        if (known != null && known.entry != null) {
            forget(known);
        }
    }

    /** Has the next frame meet all that is under a spatial. In a large scene the survey would take seconds to. */
    public void meetSoon(Spatial spatial) {
        marked.add(spatial);
    }

    private void meetAllUnder(Spatial top) {
        top.depthFirstTraversal(spatial -> {
            if (spatial instanceof Geometry geometry) {
                meet(geometry);
            }
        });
    }

    /** Has the next frame show every plant as if it had long been there. */
    public void settle() {
        settleNext = true;
    }

    /** Readies the plants for a frame that comes some seconds of the game after the last. */
    public void beginFrame(float seconds) {
        if (!marked.isEmpty()) {
            marked.drain().forEach(this::meetAllUnder);
        }
        bounds.restore();
        shown = true;
        now.begin(seconds, settleNext || !hidden.isEmpty());
        settleNext = false;
        if (!hidden.isEmpty()) {
            hidden.drain().stream()
                    .filter(geometry -> SceneWalk.isIn(scenes, geometry))
                    .forEach(this::meet);
        }
        rigs.tidy();
        // A mesh that was swapped, as for a level of detail, must not be drawn at rest for one frame.
        cullTree.findOutdated(current, outdated);
        while (!outdated.isEmpty()) {
            check(outdated.remove(outdated.size() - 1));
        }
        for (int i = Math.min(CHECKS_PER_FRAME, parts.size()); i > 0 && !parts.isEmpty(); i--) {
            // Downward, so that the last part, which fills the place of a forgotten one, has been seen already.
            nextChecked = (nextChecked > 0 && nextChecked <= parts.size() ? nextChecked : parts.size()) - 1;
            check(parts.get(nextChecked));
        }
        while (!unrigged.isEmpty()) {
            meet(unrigged.remove(unrigged.size() - 1));
        }
        cullTree.pad(bounds);
    }

    private boolean isUpToDate(SwayingPart part) {
        // The game may have freed a buffer that has left the scene, and to read that would crash the JVM.
        if (part.rigged.awaitsCheck(now) && part.isCurrent() && SceneWalk.isIn(scenes, part.geometry)) {
            part.rigged.checkForRewrites(now);
        }
        return part.isCurrent() && !part.geometry.isGrouped();
    }

    private void check(SwayingPart part) {
        CullTree.Entry entry = part.entry;
        if (entry == null) {
            return;
        }
        if (part.geometry.isGrouped() || !SceneWalk.isIn(scenes, part.geometry)) {
            forget(part);
        } else if (!part.isCurrent()) {
            meet(part.geometry);
        } else if (entry.isInPlace()) {
            entry.reach(part.reach());
        } else {
            cullTree.remove(entry);
            part.entry = cullTree.add(part);
        }
    }

    private void forget(SwayingPart part) {
        if (part.entry != null) {
            cullTree.remove(part.entry);
            part.entry = null;
        }
        SwayingPart last = parts.remove(parts.size() - 1);
        if (!last.equals(part)) {
            last.number = part.number;
            parts.set(last.number, last);
        }
        ofGeometry.remove(part.geometry);
        part.dispose();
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
            part.dispose();
        }
        parts.clear();
        cullTree.clear();
        ofGeometry.clear();
        unrigged.clear();
    }

    /** Frees the GPU's copies of the rigs. */
    public void dispose() {
        hide();
        rigs.dispose();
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
        if (settingsOf(geometry) != null && SceneWalk.isIn(scenes, geometry)) {
            unrigged.add(geometry);
        }
        return null;
    }

    private @Nullable SwaySettings settingsOf(Geometry geometry) {
        SwaySettings settings = choices.settingsOf(PlantParts.representative(geometry));
        return settings != null && PlantParts.canRig(geometry) && !refused.contains(geometry) ? settings : null;
    }

    private void plant(Geometry geometry, SwaySettings settings, boolean wasSwaying) {
        Geometry representative = PlantParts.representative(geometry);
        PlantParts plantParts = PlantParts.of(representative, settings, choices);
        List<RiggedMesh<VertexBuffer>> meshes = plantParts.rig(rigs, settings);
        float tall = meshes.get(0).tallest / wind.unitsPerMetre;
        boolean goesOn = wasSwaying || plantParts.members().stream().anyMatch(ofGeometry::containsKey);
        if (geometry instanceof InstancedGeometry) {
            RiggedMesh<VertexBuffer> rigged = meshes.get(plantParts.members().indexOf(representative));
            add(new SwayingPart(geometry, rigged, groupOfInstances(geometry, settings, tall)), goesOn);
            return;
        }
        PlantGroup group = new PlantGroup(
                plantParts.plant(), settings, tall * Math.abs(plantParts.plant().getWorldScale().y));
        for (int i = 0; i < meshes.size(); i++) {
            add(new SwayingPart(plantParts.members().get(i), meshes.get(i), group), goesOn);
        }
    }

    /** Instanced trunks and their instanced leaves are separate draws, and must keep time. */
    private PlantGroup groupOfInstances(Geometry instances, SwaySettings settings, float tall) {
        Spatial holder = instances.getParent() == null ? instances : instances.getParent();
        return parts.stream()
                .map(part -> part.group)
                .filter(group -> group.holder().equals(holder)
                        && group.settings().equals(settings)
                        && group.metresTall() == tall)
                .findFirst()
                .orElseGet(() -> new PlantGroup(holder, settings, tall));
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
        part.entry = cullTree.add(part);
        part.number = parts.size();
        parts.add(part);
    }
}
