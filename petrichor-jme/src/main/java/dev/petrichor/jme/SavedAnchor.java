package dev.petrichor.jme;

import com.jme3.export.InputCapsule;
import com.jme3.export.OutputCapsule;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.petrichor.jme.internal.scene.SceneWalk;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An anchor in a file. It has the way from the rope to its holder and not the holder itself, which would bring a whole
 * level into the file of one rope.
 *
 * @param fixed where it was, in the rope's own space
 * @param up how many parents above the rope the way turns, or -1 if there is none
 * @param down the index of each child from there
 */
record SavedAnchor(
        Anchor fixed,
        Vector3f onHolder,
        int up,
        List<Integer> down,
        @Nullable String holderName) {
    static SavedAnchor of(Anchor anchor, Spatial rope) {
        Spatial holder = anchor.holder();
        Vector3f inRope =
                anchor.isFixed() ? anchor.point() : rope.worldToLocal(anchor.inWorld(rope, new Vector3f()), null);
        Anchor fixed = Anchor.at(Vector3f.isValidVector(inRope) ? inRope : Vector3f.ZERO);
        int up = 0;
        for (Spatial top = rope; holder != null && top != null; top = top.getParent(), up++) {
            if (SceneWalk.isUnder(holder, top)) {
                Deque<Integer> down = new ArrayDeque<>();
                for (Spatial at = holder; !at.equals(top); at = at.getParent()) {
                    down.push(at.getParent().getChildIndex(at));
                }
                return new SavedAnchor(fixed, anchor.point(), up, List.copyOf(down), holder.getName());
            }
        }
        return new SavedAnchor(fixed, anchor.point(), -1, List.of(), null);
    }

    void write(OutputCapsule out, String name) throws IOException {
        out.write(fixed.point(), name + "Point", null);
        out.write(onHolder, name + "OnHolder", null);
        out.write(up, name + "Up", -1);
        out.write(down.stream().mapToInt(Integer::intValue).toArray(), name + "Down", null);
        out.write(holderName, name + "Holder", null);
    }

    static SavedAnchor read(InputCapsule in, String name) throws IOException {
        return new SavedAnchor(
                Anchor.at((Vector3f) in.readSavable(name + "Point", Vector3f.ZERO)),
                Anchor.at((Vector3f) in.readSavable(name + "OnHolder", Vector3f.ZERO))
                        .point(),
                in.readInt(name + "Up", -1),
                Arrays.stream(in.readIntArray(name + "Down", new int[0]))
                        .boxed()
                        .toList(),
                in.readString(name + "Holder", null));
    }

    /** Returns the anchor on its holder, or the fixed point if that is not around the rope now. */
    Anchor findFrom(Spatial rope) {
        Spatial top = up < 0 ? null : rope;
        for (int i = 0; i < up && top != null; i++) {
            top = top.getParent();
        }
        Spatial at = top;
        for (int index : down) {
            at = at instanceof Node node && index >= 0 && index < node.getQuantity() ? node.getChild(index) : null;
        }
        return at != null && Objects.equals(at.getName(), holderName) ? Anchor.on(at, onHolder) : fixed;
    }
}
