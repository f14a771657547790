package dev.petrichor.workshop.level;

import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Removes the nodes, meshes and materials whose names match any of some patterns. */
public final class Exclusions {
    private final List<String> patterns;
    private final Set<String> matched = new HashSet<>();

    private Exclusions(List<String> patterns) {
        this.patterns = patterns;
    }

    /**
     * Removes the matches from the scene, and returns the patterns that matched nothing.
     *
     * @param patterns whole names in any letter case, where * stands for any text and ? for any one character
     */
    public static List<String> remove(Node scene, List<String> patterns) {
        if (patterns.isEmpty()) {
            return List.of();
        }
        Exclusions exclusions = new Exclusions(patterns);
        exclusions.prune(scene);
        return patterns.stream()
                .filter(pattern -> !exclusions.matched.contains(pattern))
                .toList();
    }

    private void prune(Node node) {
        for (int i = node.getQuantity() - 1; i >= 0; i--) {
            Spatial child = node.getChild(i);
            boolean excluded = matches(child.getName());
            if (child instanceof Node branch) {
                prune(branch);
            } else if (child instanceof Geometry geometry && geometry.getMaterial() != null) {
                excluded |= matches(geometry.getMaterial().getName());
            }
            if (excluded) {
                node.detachChildAt(i);
            }
        }
    }

    private boolean matches(@Nullable String name) {
        boolean any = false;
        for (String pattern : patterns) {
            if (name != null && !name.isEmpty() && fits(pattern, name)) {
                matched.add(pattern);
                any = true;
            }
        }
        return any;
    }

    /** Only the latest star is ever retried, so no pattern takes exponential time as a regular expression could. */
    private static boolean fits(String pattern, String name) {
        int at = 0;
        int afterStar = -1;
        int retryFrom = 0;
        int letter = 0;
        while (letter < name.length()) {
            boolean more = at < pattern.length();
            if (more && pattern.charAt(at) == '*') {
                afterStar = ++at;
                retryFrom = letter;
            } else if (more && (pattern.charAt(at) == '?' || pattern.regionMatches(true, at, name, letter, 1))) {
                at++;
                letter++;
            } else if (afterStar >= 0) {
                at = afterStar;
                letter = ++retryFrom;
            } else {
                return false;
            }
        }
        return pattern.substring(at).chars().allMatch(c -> c == '*');
    }
}
