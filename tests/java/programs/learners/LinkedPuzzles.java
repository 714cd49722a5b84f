// jdk: 8
import java.util.*;

class ListNode {
    int val;
    ListNode next;
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }
}

class Solution {
    public ListNode reverse(ListNode head) {
        ListNode prev = null;
        for (ListNode next; head != null; prev = head, head = next) { next = head.next; head.next = prev; }
        return prev;
    }

    public boolean balanced(String s) {
        Stack<Character> stack = new Stack<>();
        for (char c : s.toCharArray()) {
            if (c == '(') stack.push(')');
            else if (c == '[') stack.push(']');
            else if (stack.isEmpty() || stack.pop() != c) return false;
        }
        return stack.empty();
    }

    public void subsets(int[] nums, int from, LinkedList<Integer> path, List<List<Integer>> result) {
        result.add(new ArrayList<>(path));
        for (int i = from; i < nums.length; i++) { path.add(nums[i]); subsets(nums, i + 1, path, result); path.removeLast(); }
    }
}

public class LinkedPuzzles {
    public static void main(String[] args) {
        Solution s = new Solution();
        for (ListNode n = s.reverse(new ListNode(1, new ListNode(2, new ListNode(3, null)))); n != null; n = n.next)
            System.out.print(n.val + (n.next == null ? "\n" : "->"));
        System.out.println(s.balanced("([])") + " " + s.balanced("(]"));
        List<List<Integer>> all = new ArrayList<>();
        s.subsets(new int[] {1, 2, 3}, 0, new LinkedList<>(), all);
        System.out.println(all);
    }
}
