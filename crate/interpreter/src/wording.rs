//! What is said of an ending, in English and Chinese.

use crate::diagnostic::{Ending, Feature, Limit, Problem};

pub struct Sentence {
    pub en: String,
    pub zh: String,
}

macro_rules! say {
    ($english:literal, $chinese:literal) => {
        Sentence { en: format!($english), zh: format!($chinese) }
    };
}

impl Ending {
    /// The kind of ending and its cause. The line is left to the caller, who knows the files' names.
    pub fn sentence(&self) -> Sentence {
        let kind = match self {
            Self::Finished(_) => return say!("finished", "运行结束"),
            Self::DoesNotCompile(_) => say!("does not compile", "无法编译"),
            Self::Crashed(_) => say!("crashed", "运行出错"),
            Self::DependsOnMachine(_) => say!("depends on the machine", "结果取决于机器"),
            Self::CannotRun(_) => say!("cannot be run here", "无法在这里运行"),
            Self::PassedLimit(_) => say!("passed a limit", "超出限制"),
        };
        let cause = self.diagnostic().map_or(say!("", ""), |it| it.problem.sentence());
        Sentence {
            en: format!("{}: {}", kind.en, cause.en),
            zh: format!("{}：{}", kind.zh, cause.zh),
        }
    }
}

impl Problem {
    pub fn sentence(&self) -> Sentence {
        match self {
            Self::Expected { wanted: "", found } => {
                say!("“{found}” cannot stand here", "这里不能出现“{found}”")
            }
            Self::Expected { wanted, found } if found.is_empty() => {
                say!("“{wanted}” is missing", "缺少“{wanted}”")
            }
            Self::Expected { wanted, found } => {
                say!("“{wanted}” is missing before “{found}”", "“{found}”前面缺少“{wanted}”")
            }
            Self::Unfinished => say!("the line ends too soon", "这一行没有写完"),
            Self::Unclosed(open) => say!("this “{open}” is never closed", "这里的“{open}”没有配对"),
            Self::StrayCharacter { found, meant: Some(meant) } => say!(
                "“{found}” was typed where code needs “{meant}”",
                "这里输入的是“{found}”，代码里要用半角的“{meant}”"
            ),
            Self::StrayCharacter { found, .. } => {
                say!("the character {found:?} cannot stand in code", "代码里不能出现字符 {found:?}")
            }
            Self::Undecoded => say!(
                "the file is not UTF-8; choose its encoding, such as GBK, in the page or with --encoding",
                "文件不是 UTF-8 编码；请在页面里或用 --encoding 指明编码，例如 GBK"
            ),
            Self::LineNumbers => say!(
                "the lines begin with their numbers, which were copied with the code",
                "每行开头的行号是随代码一起复制进来的，需要删掉"
            ),
            Self::Indentation => {
                say!("the indentation does not match the lines above", "缩进与上面的行不一致")
            }
            Self::MixedTabs => {
                say!("the indentation mixes tabs and spaces", "缩进混用了制表符和空格")
            }
            Self::UnknownName { name, likely: Some(likely) } => say!(
                "“{name}” is not declared; did you mean “{likely}”?",
                "“{name}”没有声明，是不是想写“{likely}”？"
            ),
            Self::UnknownName { name, .. } => say!("“{name}” is not declared", "“{name}”没有声明"),
            Self::Redeclared(name) => say!("“{name}” is declared twice", "“{name}”重复声明"),
            Self::NotStatic(name) => say!(
                "“{name}” belongs to an object, and this method is static",
                "“{name}”属于对象，不能在 static 方法里直接使用"
            ),
            Self::Mismatch { from, to } => {
                say!("this is {from}, where {to} is needed", "这里需要 {to}，给出的却是 {from}")
            }
            Self::Lossy { from, to } => {
                say!(
                    "{from} does not fit in {to} without a cast",
                    "{from} 转为 {to} 需要强制类型转换"
                )
            }
            Self::NotAssignable => say!("this cannot be assigned to", "不能给它赋值"),
            Self::Constant => say!("a constant cannot be changed", "不能修改常量"),
            Self::Arguments(name) => {
                say!("the arguments do not fit “{name}”", "实参与“{name}”的形参不符")
            }
            Self::Misplaced(word) => say!("“{word}” cannot be used here", "这里不能使用“{word}”"),
            Self::MissingReturn(name) => {
                say!("“{name}” can end without returning a value", "“{name}”可能没有返回值就结束了")
            }
            Self::NoMain => say!("there is no main function", "没有 main 函数"),
            Self::IndexOutside { index, length } => say!(
                "the index {index} is outside an array of length {length}",
                "下标 {index} 越界，数组的长度是 {length}"
            ),
            Self::NullPointer => say!("a null pointer is used", "使用了空指针"),
            Self::NoValue(name) => say!("“{name}” has no value yet", "“{name}”还没有值"),
            Self::DivisionByZero => say!("division by zero", "除以零"),
            Self::Freed => say!("memory is used after it was freed", "使用了已经释放的内存"),
            Self::FailedAssertion => say!("an assertion failed", "断言失败"),
            Self::Exception { class, message: Some(message) } if !message.is_empty() => {
                say!("{class}: {message}", "{class}：{message}")
            }
            Self::Exception { class, .. } => say!("{class}", "{class}"),
            Self::Exit(status) => say!("exit status {status}", "退出码为 {status}"),
            Self::UnsetMemory => {
                say!("it uses memory that was never given a value", "用到了从未赋值的内存")
            }
            Self::Conversion(conversion) => {
                say!(
                    "“{conversion}” does not fit the type of its argument",
                    "“{conversion}”与对应实参的类型不符"
                )
            }
            Self::Unsupported(feature) => {
                let Sentence { en, zh } = feature.name();
                Sentence { en: format!("it uses {en}"), zh: format!("用到了{zh}") }
            }
            Self::OutputClosed => say!("its output cannot be written", "输出无法写出"),
            Self::Limit(limit) => match limit {
                Limit::SourceSize => say!("the source is over 256 KB", "源代码超过 256 KB"),
                Limit::Nesting => say!("the code is nested too deeply", "代码嵌套太深"),
                Limit::Steps => say!("it took too many steps", "执行的步数太多"),
                Limit::Depth => say!("its calls went too deep", "调用层数太深"),
                Limit::Memory => say!("it used too much memory", "占用的内存太多"),
                Limit::Output => say!("it printed too much", "输出太多"),
            },
        }
    }
}

impl Feature {
    fn name(&self) -> Sentence {
        match self {
            Self::Code(code) => say!("“{code}”", "“{code}”"),
            Self::Template => say!("a template", "模板"),
            Self::Inheritance => say!("inheritance", "继承"),
            Self::Lambda => say!("a lambda", " lambda 表达式"),
            Self::Python2 => say!("Python 2", " Python 2"),
            Self::LargeNumber => say!("a whole number of over 64 bits", "超过 64 位的整数"),
            Self::SetOrder => say!("the order of a set", "集合的遍历顺序"),
            Self::ErrorMessage => say!("the text of a built-in error", "内置异常的消息文本"),
            Self::Address => say!("an address in memory", "内存地址的值"),
            Self::NestedBuiltins => {
                say!("deep recursion through a built-in", "经过内置函数的深层递归")
            }
            Self::Operands => say!("an operation on values of these kinds", "对这些类型的值的运算"),
        }
    }
}
