// jdk: 17
// not on 8: uses StackWalker
import java.util.stream.Collectors;

/** Walking the stack. */
public class Walker {
    static void inner() {
        System.out.println(StackWalker.getInstance()
                        .walk(s
                                -> s.map(StackWalker.StackFrame::getMethodName)
                                        .collect(Collectors.toList()))
                        .toString());
        System.out.println(StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                        .getCallerClass());
    }

    public static void main(String[] args) throws Exception { inner(); }
}
