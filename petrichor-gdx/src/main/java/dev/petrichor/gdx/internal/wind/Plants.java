package dev.petrichor.gdx.internal.wind;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.math.Matrix4;
import dev.petrichor.gdx.internal.device.GdxDevice;
import dev.petrichor.gdx.internal.device.GdxProgram;
import dev.petrichor.gdx.internal.device.GdxTexture;
import dev.petrichor.gdx.internal.scene.Choices;
import dev.petrichor.gdx.internal.scene.Materials;
import dev.petrichor.gdx.internal.scene.MeshCopies;
import dev.petrichor.gdx.internal.scene.MeshCopy;
import dev.petrichor.gdx.internal.scene.Part;
import dev.petrichor.internal.Affine;
import dev.petrichor.render.internal.frame.Viewer;
import dev.petrichor.render.internal.plant.PlantMesh;
import dev.petrichor.render.internal.plant.PlantMotion;
import dev.petrichor.render.internal.plant.Pushes;
import dev.petrichor.render.internal.plant.RigCache;
import dev.petrichor.render.internal.plant.RiggedMesh;
import dev.petrichor.render.internal.plant.SwayFrame;
import dev.petrichor.render.internal.scene.SceneBox;
import dev.petrichor.render.internal.scene.SceneWind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** The parts that sway. Each is rigged when it is first drawn, and forgotten when it has not been for a while. */
public final class Plants {
    private static final int FRAMES_KEPT = 600;
    private static final int CHECKS_PER_FRAME = 16;
    // A model is a wood, and not one tree, if it is this many times as wide as it is high.
    private static final float WOOD = 2;

    private final GdxDevice device;
    private final Choices choices;
    private final MeshCopies meshes;
    private final Pushes pushes;
    private final float unitsPerMetre;
    private final SwayFrame now;
    private final RigCache<GdxTexture> rigs;
    private final IdentityHashMap<Part, SwayingPart> ofPart = new IdentityHashMap<>();
    private final List<SwayingPart> all = new ArrayList<>();
    // How many parts use each rig. Its textures are freed with the last, and made again if another comes.
    private final IdentityHashMap<RiggedMesh<GdxTexture>, Integer> users = new IdentityHashMap<>();
    private final Set<Part> refused = Collections.newSetFromMap(new WeakHashMap<>());
    private final SceneBox bound = new SceneBox();
    private long frame;
    private int next;

    public Plants(GdxDevice device, Choices choices, MeshCopies meshes, SceneWind wind, Pushes pushes, Viewer viewer) {
        this.device = device;
        this.choices = choices;
        this.meshes = meshes;
        this.pushes = pushes;
        unitsPerMetre = wind.unitsPerMetre;
        now = new SwayFrame(wind, viewer);
        rigs = new RigCache<>((attribute, values) -> SwayingPart.rigTexture(device, values), GdxTexture::dispose);
    }

    /** With {@code settle}, every plant is shown as if it had long been there. */
    public void beginFrame(float seconds, boolean settle) {
        frame++;
        now.begin(seconds, settle);
        rigs.tidy();
        for (int i = Math.min(CHECKS_PER_FRAME, all.size()); i > 0; i--) {
            next = (next > 0 && next <= all.size() ? next : all.size()) - 1;
            SwayingPart old = all.get(next);
            if (frame - old.drawnIn > FRAMES_KEPT) {
                all.set(next, all.get(all.size() - 1));
                all.remove(all.size() - 1);
                release(old);
            }
        }
    }

    private void release(SwayingPart old) {
        ofPart.remove(old.part, old);
        old.dispose();
        if (users.merge(old.rigged, -1, (count, less) -> count == 1 ? null : count - 1) == null) {
            old.rigged.buffers.forEach(GdxTexture::dispose);
        }
    }

    /** Returns how a part that is about to be drawn sways, and rigs it if need be. */
    public int kindOf(Part part) {
        int kind = choices.swayOf(part);
        if (kind == Choices.STILL || !canRig(part)) {
            return Choices.STILL;
        }
        float stiffness = choices.chosen(part.source.provider, part.material, Choices.Key.STIFFNESS);
        SwayingPart known = ofPart.get(part);
        if (known == null || known.kind != kind || known.stiffness != stiffness || !isCurrent(known)) {
            try {
                plant(part, kind, stiffness, known != null);
            } catch (IllegalArgumentException e) {
                refused.add(part);
                Gdx.app.error("Petrichor", "\"" + part.meshPart.id + "\" stays still: " + e.getMessage());
                return Choices.STILL;
            }
        }
        return kind;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isCurrent(SwayingPart known) {
        return !known.rigged.isStale() && meshes.peek(known.part.meshPart) == known.copy;
    }

    /** Games hide a part by a scale of 0, and let a plant grow from there. It is rigged when it has a size. */
    private boolean canRig(Part part) {
        return Materials.hasFaces(part.meshPart)
                && part.meshPart.size >= 3
                && Math.abs(part.world.det3x3()) > 0
                && !part.meshPart.mesh.isInstanced()
                && !refused.contains(part);
    }

    private void plant(Part part, int kind, float stiffness, boolean goesOn) {
        List<Part> members = membersWith(part, kind);
        // A plant's space is that of its first part, turned upright.
        Matrix4 first = members.get(0).world;
        double[] upright = PlantMesh.upright(
                first.val[Matrix4.M10] / first.getScaleX(),
                first.val[Matrix4.M11] / first.getScaleY(),
                first.val[Matrix4.M12] / first.getScaleZ());
        double[] toFirst = new double[Affine.LENGTH];
        Affine.invert(members.get(0).rows(new double[Affine.LENGTH]), toFirst);
        double[] toPlant = Affine.multiply(upright, toFirst, new double[Affine.LENGTH]);
        List<MeshCopy> copies = new ArrayList<>();
        List<PlantMesh> described = new ArrayList<>();
        for (Part member : members) {
            MeshCopy copy = meshes.of(member.meshPart);
            double[] toRig =
                    Affine.multiply(toPlant, member.rows(new double[Affine.LENGTH]), new double[Affine.LENGTH]);
            copies.add(copy);
            described.add(new PlantMesh(
                    String.valueOf(member.meshPart.id),
                    copy.positions.limit() / 3,
                    copy.positions,
                    copy.positions,
                    3,
                    copy.triangles::indices,
                    null,
                    0,
                    toRig));
        }
        List<RiggedMesh<GdxTexture>> rigged = rigs.rig(copies.get(0), kind == Choices.TREE, null, described);
        double scale = Math.cbrt(Math.abs(first.det3x3()));
        PlantMotion motion =
                new PlantMotion(kind == Choices.TREE, stiffness, scale * rigged.get(0).tallest / unitsPerMetre);
        for (int i = 0; i < members.size(); i++) {
            SwayingPart made =
                    new SwayingPart(members.get(i), copies.get(i), rigged.get(i), kind, stiffness, motion, members);
            // A new plant eases into the wind. One that is only rigged afresh, or comes into view, must not.
            if (goesOn || frame > 1) {
                made.shares.skipEasingIn();
            }
            made.drawnIn = frame;
            ofPart.put(made.part, made);
            all.add(made);
            users.merge(made.rigged, 1, Integer::sum);
        }
    }

    /** A trunk and its leaves are rigged together: all the parts of one provider that sway as trees, unless that is a wood. */
    private List<Part> membersWith(Part part, int kind) {
        List<Part> members = new ArrayList<>();
        for (Part other : part.source.parts) {
            if (kind == Choices.TREE && choices.swayOf(other) == kind && canRig(other)) {
                members.add(other);
            }
        }
        Part.boundsOf(members, bound);
        if (Math.max(bound.halfX, bound.halfZ) > WOOD * bound.halfY) {
            // In a wood, the parts of one tree stand at one place.
            members.removeIf(other -> other.world(0, 3) != part.world(0, 3) || other.world(2, 3) != part.world(2, 3));
        }
        return members.contains(part) ? members : List.of(part);
    }

    /** Gives the program that is in use all that {@code Vertex.glsl} reads of a part that sways. */
    public void bind(Part part, GdxProgram program) {
        SwayingPart swaying = ofPart.get(part);
        if (swaying == null) {
            return;
        }
        swaying.drawnIn = frame;
        PlantMotion motion = swaying.motion;
        motion.update(now, Part.boundsOf(swaying.plant, bound));
        swaying.bind(device, program, now, part.bounds(bound));
        if (pushes.write(bound, motion.uniforms)) {
            pushes.uniforms.sendTo(program);
        }
        motion.uniforms.sendTo(program);
        motion.windUniforms.sendTo(program);
    }

    public void dispose() {
        all.forEach(this::release);
        all.clear();
        rigs.dispose();
    }
}
