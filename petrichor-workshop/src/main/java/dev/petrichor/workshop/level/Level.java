package dev.petrichor.workshop.level;

import com.jme3.scene.Node;
import java.util.List;
import java.util.OptionalLong;

/**
 * A level ready to draw or bake, with Y up and one unit to the metre.
 *
 * @param name what the user called it, for messages
 * @param scene its geometry and its own lights
 * @param voxels the number of visible voxels, for a MagicaVoxel file
 * @param viewpoints views that its maker chose, the best first; most files have none
 */
public record Level(String name, Node scene, OptionalLong voxels, List<Viewpoint> viewpoints) {
    /** A level that is not made of voxels. */
    public Level(String name, Node scene, List<Viewpoint> viewpoints) {
        this(name, scene, OptionalLong.empty(), viewpoints);
    }
}
